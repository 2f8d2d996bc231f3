<script lang="ts">
  import { untrack, type ComponentProps } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import type { Aim, Preview, Range, Target, UnitView } from '../../../api/wire';
  import { digitKey } from '../../../battle/input';
  import Icon from '../../../parts/Icon.svelte';

  import Toggle from '../../../parts/Toggle.svelte';
  import { latest } from '../../../shell/latest.svelte';
  import { messageOf } from '../../../shell/notices.svelte';
  import Measured from '../map/Measured.svelte';
  import MarkedTile from '../markers/MarkedTile.svelte';
  import Bystanders from '../people/Bystanders.svelte';
  import { usePlay } from '../play.svelte';
  import { signed } from '../../../parts/numbers';
  import Reminders from '../../../battle/Reminders.svelte';
  import { warnings } from '../words';
  import AimChoices from './AimChoices.svelte';
  import Panel from '../../../battle/Panel.svelte';

  import PlusMinus from './PlusMinus.svelte';
  import ShotFacts from './ShotFacts.svelte';
  import SpecialButtons from './SpecialButtons.svelte';
  import Versus from './Versus.svelte';

  const { firer, target }: { firer: UnitView; target: Target } = $props();
  const play = usePlay();
  const side = $derived(play.side(firer.side));
  const units = $derived(typeof target === 'number' ? [firer, play.unit(target)] : [firer]);
  /** As last told, until it is changed here. */
  let cover = $state<boolean>();
  let aim: Aim = $state.raw({});
  let band = $state<number>();
  let typed = $state('');
  /** Steps, by the map or the table's photo. */
  let measured = $state(untrack(() => play.map.sighted(target)?.measured.steps));
  let onlyBand = $state<number>();
  const range: Range | undefined = $derived(typed.trim() || (band ?? measured ?? onlyBand));
  const preview = latest(() => play.battle.ask({ type: 'shot', firer: firer.id, target, cover, range, aim }));
  const refusal = $derived(preview.error ? messageOf(preview.error) : preview.value?.refusal);
  const isAnswered = $derived(Boolean(preview.value ?? preview.error));
  /** There is no room for both the two units and the odds. */
  const cramped = new MediaQuery('(max-height: 799px), (min-width: 700px) and (max-width: 1099px)');

  const reading = $derived(preview.value?.measured);
  $effect(() => void (preview.value && (measured = reading?.steps)));
  $effect(() => {
    const bands = preview.value?.bands ?? [];
    // One band of one step is the standard rules at their limit, where the range still has to be measured.
    onlyBand = bands.length === 1 ? bands.find(({ steps }) => steps > 1)?.steps : undefined;
  });

  const plusMinus = (
    label: string,
    key: 'modifier' | 'save' | 'damage',
  ): ComponentProps<typeof PlusMinus>['rolls'][number] => ({
    label,
    value: aim[key] ?? 0,
    set: (value) => (aim = { ...aim, [key]: value || undefined }),
  });
  const rolls = $derived([
    plusMinus('Hit', 'modifier'),
    ...(preview.value?.save_modifier ? [plusMinus('Save', 'save')] : []),
    ...(preview.value?.damage_modifier ? [plusMinus('Damage', 'damage')] : []),
  ]);
  const chosenBand = $derived.by(() => {
    const { bands = [], shot } = preview.value ?? {};
    return shot ? bands.find(({ steps }) => steps >= shot.steps)?.steps : undefined;
  });

  function coverLabel({ cover_modifier: hit, cover_save: save }: Preview): string {
    if (!save) return `In cover ${signed(hit ?? 0)}`;
    return `In cover${hit ? ` ${signed(hit)},` : ':'} save ${signed(save)}`;
  }

  function fire(): void {
    if (range !== undefined) void play.order({ type: 'fire', firer: firer.id, target, range, cover, aim });
  }

  function choose(steps: number): void {
    [band, typed] = [steps, ''];
    // With real dice the next screen shows the odds before they are rolled, so Fire would be a tap for nothing.
    if (side.dice !== 'app') fire();
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    fire();
  }
</script>

<Panel label="Shot" colour={side.colour}>
  {#snippet heading()}
    <Versus
      from={firer.label}
      to={typeof target === 'number' ? play.unit(target).label : play.placeName(target)}
      rule="shooting"
    />
  {/snippet}
  {#snippet facts()}
    {#if !cramped.current || (isAnswered && !preview.value?.shot)}
      <div class="pair">
        {#each units as unit, index (index)}
          <MarkedTile {unit} />
        {/each}
      </div>
    {/if}
    <Reminders reminders={warnings(firer)} />
    {#if play.view.map}
      {#if preview.value}<Measured measured={reading} {units} />{/if}
    {:else if play.view.layout && typeof target === 'number' && preview.value}
      <button
        class="button photo"
        onclick={() =>
          play.open({ name: 'table', unit: reading ? firer.id : play.unplaced([firer.id, target]) })}
      >
        <Icon name="map" />{reading ? `${reading.distance} on the photo` : 'Place them on the photo'}
      </button>
    {/if}
    {#if preview.value}<AimChoices {firer} preview={preview.value} bind:aim /><Bystanders
        preview={preview.value}
        bind:aim
      />{/if}
    {#if refusal}
      <p class="message wrong" role="alert">{refusal}</p>
    {:else if preview.value?.shot}
      <ShotFacts shot={preview.value.shot} />
    {:else if isAnswered}
      <p class="message hint">Measure the range, and tap its band.</p>
    {/if}
  {/snippet}

  {#if preview.value}
    <form class="row wrap" onsubmit={submit}>
      {#if preview.value.cover_modifier !== null}
        {const on = $derived(cover ?? preview.value.cover)}
        <Toggle label={coverLabel(preview.value)} keys="C" {on} onchange={() => (cover = !on)} />
      {/if}
      {#if preview.value.moved_modifier !== null}
        <Toggle
          label="It moved{preview.value.moved_modifier ? ` ${signed(preview.value.moved_modifier)}` : ''}"
          keys="M"
          on={aim.moved ?? false}
          onchange={(moved) => (aim = { ...aim, moved: moved || undefined })}
        />
      {/if}
      <input
        class="grow"
        aria-label="Range, typed"
        placeholder="or type a range"
        autocomplete="off"
        bind:value={typed}
      />
      <PlusMinus {rolls} />
    </form>
    <div class="bands pad" role="group" aria-label="Range">
      {#each preview.value.bands as { steps, distance, need, partial } (steps)}
        {const hits = $derived(`${partial ? 'some' : 'hits'} ${need}`)}
        <button
          class="button"
          aria-label="up to {distance} {hits}"
          aria-pressed={chosenBand === steps}
          aria-keyshortcuts={digitKey(steps)}
          onclick={() => choose(steps)}
        >
          <span class="distance">≤{distance}</span>
          <span class="need">{hits}</span>
        </button>
      {/each}
    </div>
    <div class="row fire">
      <SpecialButtons side={side.id} />
      {#if typeof target === 'number' && play.canAssault(target)}
        <button class="button small" aria-keyshortcuts="A" onclick={() => play.aimAt(target, true)}>
          <Icon name="swords" />Assault
        </button>
      {/if}
      <button
        class="button primary grow"
        aria-keyshortcuts="F"
        disabled={range === undefined || !!refusal}
        onclick={fire}
      >
        <Icon name="target" />{reading?.sight === 'blocked' ? 'I can see it' : 'Fire'}
      </button>
    </div>
  {/if}
</Panel>

<style>
  form {
    gap: 0.25rem;
  }
  input {
    flex-basis: 6.5rem;
  }
  .photo {
    flex: none;
  }
  .pair {
    display: grid;
    gap: 0.3rem;
  }
  .message {
    margin: auto;
    text-align: center;
  }
  .hint {
    color: var(--soft);
  }
  .bands {
    display: grid;
    grid-auto-rows: max-content;
    grid-template-columns: repeat(auto-fit, minmax(min(3.9rem, 21vw), 1fr));
    gap: 0.25rem;
  }
  .bands button {
    flex-direction: column;
    gap: 0;
    padding: 0;
  }
  .distance {
    font: 600 1.05rem/1.1 var(--display);
  }
  .need {
    font-size: 0.78rem;
    font-weight: 400;
  }
  .fire {
    gap: 0.25rem;
    align-items: stretch;
    min-height: 52px;
  }
  .primary {
    --icon: 22px;
    padding: 0 0.2rem;
  }
</style>
