<!-- Infantry that has no counter: where it is, and the ways to move it or bring it out. -->
<script lang="ts">
  import type { ConcealedView, OgreUnitView, SideId } from '../../../api/wire';
  import Select from '../../../parts/Select.svelte';
  import Stepper from '../../../parts/Stepper.svelte';
  import TextForm from '../../../parts/TextForm.svelte';
  import { usePlay } from '../play.svelte';

  /** `units` are as their owner sees them. */
  const { side, all, units }: { side: SideId; all: ConcealedView[]; units: OgreUnitView[] } = $props();
  const play = usePlay();
  let moving = $state<number>();
  let count = $state<number>();
  const place = $derived(moving ?? all.findIndex(({ placed }) => !placed));

  async function conceal(squads: number, to: { hex: string } | { on: number }): Promise<void> {
    if (await play.order({ type: 'conceal', side, place, squads, ...to })) moving = undefined;
  }
</script>

<section class="panel stack" aria-label="Concealed infantry">
  <h3>Concealed infantry</h3>
  {#each all as { text, placed, most, can_walk, carriers, can_uncover }, at (at)}
    {const canMove = $derived(can_walk || carriers.length > 0)}
    <div class="row">
      <p class="grow">{text}{placed ? '' : ', to place'}</p>
      {#if canMove && at !== place}
        <button class="button" aria-label="Move {text}" onclick={() => (moving = at)}>Move</button>
      {/if}
      {#if can_uncover}
        <button
          class="button"
          aria-label="Uncover {text}"
          onclick={() => play.orderAndClose({ type: 'uncover', side, place: at })}
        >
          Uncover
        </button>
      {/if}
    </div>
    {#if canMove && at === place}
      {const squads = $derived(Math.min(count ?? most, most))}
      <Stepper label="Squads" least={1} {most} value={squads} onchange={(it) => (count = it)} />
      {#if can_walk}
        {#key all.length}
          <TextForm
            label="Their hex"
            value=""
            action="Put them there"
            onsubmit={(hex) => conceal(squads, { hex })}
          />
        {/key}
      {/if}
      {#if carriers.length > 0}
        <Select
          label={can_walk ? 'Or riding on' : 'Riding on'}
          options={carriers.map((id) => [id, units[id]?.name ?? ''] as const)}
          onchange={(on) => conceal(squads, { on })}
        />
      {/if}
    {/if}
  {/each}
</section>
