<!-- A look at a blind: one tap on its range. -->
<script lang="ts">
  import type { UnitView } from '../../../api/wire';
  import { digitKey } from '../../../battle/input';
  import Panel from '../../../battle/Panel.svelte';
  import Reminders from '../../../battle/Reminders.svelte';
  import { signed } from '../../../parts/numbers';
  import Toggle from '../../../parts/Toggle.svelte';
  import { latest } from '../../../shell/latest.svelte';
  import { messageOf } from '../../../shell/notices.svelte';
  import Measured from '../map/Measured.svelte';
  import MarkedTile from '../markers/MarkedTile.svelte';
  import { usePlay } from '../play.svelte';
  import Versus from '../stage/Versus.svelte';
  import { warnings } from '../words';

  const { unit, blind }: { unit: UnitView; blind: UnitView } = $props();
  const play = usePlay();
  /** As last told, until it is changed here. */
  let cover = $state<boolean>();
  const preview = latest(() => play.battle.ask({ type: 'spot', unit: unit.id, blind: blind.id, cover }));
  const mapped = $derived(play.view.map && preview.value?.measured);
  const spot = (range: number): Promise<boolean> =>
    play.order({ type: 'spot', unit: unit.id, blind: blind.id, range, cover });
</script>

<Panel label="Spotting" colour={play.side(unit.side).colour}>
  {#snippet heading()}<Versus from={unit.label} to={blind.label} rule="hidden" />{/snippet}
  {#snippet facts()}
    <MarkedTile {unit} />
    <MarkedTile unit={blind} />
    <Reminders reminders={[...warnings(unit), ...(unit.hidden ? ['Spotting reveals it.'] : [])]} />
    {#if preview.error}
      <p class="wrong" role="alert">{messageOf(preview.error)}</p>
    {:else if mapped}
      <Measured measured={mapped} units={[unit, blind]} />
    {:else}
      <p class="soft">
        In place of firing, it tries to spot.
        {preview.value?.measured ? `The photo makes it ${preview.value.measured.distance}:` : 'Measure, and'}
        tap the range.
      </p>
    {/if}
  {/snippet}
  {#if preview.value}
    {const { bands, cover_modifier } = $derived(preview.value)}
    {const on = $derived(cover ?? preview.value.cover)}
    <Toggle label="In cover {signed(cover_modifier)}" keys="C" {on} onchange={() => (cover = !on)} />
    <div class="pad" role="group" aria-label="Range">
      {#each bands as { steps, distance, need, chance } (steps)}
        <button class="button" aria-keyshortcuts={digitKey(steps)} onclick={() => spot(steps)}>
          <b><span aria-hidden="true">≤</span><span class="unseen">up to </span>{distance}</b>
          <small>{need}{chance < 1 ? `, ${Math.round(100 * chance)}%` : ''}</small>
        </button>
      {/each}
    </div>
    {#if mapped}
      {const isTooFar = $derived(bands.every(({ steps }) => steps < mapped.steps))}
      <button
        class="button primary"
        aria-keyshortcuts="F"
        disabled={isTooFar}
        onclick={() => spot(mapped.steps)}
      >
        {isTooFar ? 'Too far to spot' : mapped.sight === 'blocked' ? 'I can see it' : 'Spot'}
      </button>
    {/if}
  {/if}
</Panel>

<style>
  p {
    margin: auto;
    text-align: center;
  }
  div {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    gap: 0.25rem;
  }
  div button {
    flex-direction: column;
    gap: 0;
    padding: 0;
  }
  b {
    font: 600 1.05rem/1.1 var(--display);
  }
  small {
    font-weight: 400;
  }
</style>
