<!-- A unit that joins in mid-battle, made from one of the scenario's templates or a standard one. -->
<script lang="ts">
  import type { Quality, SideId, UnitSpec } from '../../../api/wire';
  import Choice from '../../../parts/Choice.svelte';
  import Select from '../../../parts/Select.svelte';
  import Sheet from '../../../parts/Sheet.svelte';
  import Stepper from '../../../parts/Stepper.svelte';
  import Toggle from '../../../parts/Toggle.svelte';
  import { latest } from '../../../shell/latest.svelte';
  import { usePlay } from '../play.svelte';

  const play = usePlay();
  const id = $props.id();
  const offered = latest(() => play.battle.ask({ type: 'recruits' }));
  const kinds = $derived(offered.value?.units ?? []);
  const sides = $derived(play.view.sides.filter(({ ours }) => ours));
  const qualities: [Quality, string][] = [
    ['green', 'Green'],
    ['regular', 'Regular'],
    ['veteran', 'Veteran'],
  ];

  let kind = $state(0);
  /** What the player has changed. Another kind starts afresh. */
  let changes = $state<Partial<UnitSpec> & { size?: number }>({});
  let side = $state<SideId>((play.own ?? play.acting).id);

  async function add(event: SubmitEvent, like: UnitSpec): Promise<void> {
    event.preventDefault();
    const { size, ...changed } = changes;
    if (await play.battle.tell({ type: 'add_unit', side, unit: { ...like, ...changed }, size })) {
      play.close();
      play.look(side);
    }
  }
</script>

<Sheet title="Add a unit" onclose={play.close}>
  {const like = $derived(kinds[kind])}
  {#if like}
    <form class="stack" onsubmit={(event) => add(event, like)}>
      {#if sides.length > 1}
        <Choice label="For" options={sides.map(({ id, name }) => [id, name])} bind:value={side} />
      {/if}
      <Select
        label="Like"
        options={kinds.map(({ name }, place): [number, string] => [place, name])}
        value={kind}
        onchange={(place) => ([kind, changes] = [place, {}])}
      />
      <div class="field">
        <label class="label" for={id}>Name</label>
        <input
          {id}
          autocomplete="off"
          bind:value={() => changes.name ?? like.name, (name) => (changes.name = name)}
        />
      </div>
      <Choice
        label="Quality"
        options={qualities}
        value={changes.quality ?? like.quality}
        onchange={(quality) => Object.assign(changes, { quality, own_quality: null })}
      />
      {#if !like.vehicle}
        <Stepper
          label="Figures"
          least={1}
          value={changes.size ?? like.figures.reduce((sum, { count }) => sum + count, 0)}
          onchange={(size) => (changes.size = size)}
        />
        <Toggle label="In cover" on={changes.cover ?? like.cover} onchange={(on) => (changes.cover = on)} />
      {/if}
      {#if play.view.hidden}
        <Toggle label="Under a blind" on={changes.hidden ?? false} onchange={(on) => (changes.hidden = on)} />
      {/if}
      <button class="button primary">Add the unit</button>
    </form>
  {/if}
</Sheet>
