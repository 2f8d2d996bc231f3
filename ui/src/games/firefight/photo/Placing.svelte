<!-- Pick a unit, and tap where it stands. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { ACROSS, type LayoutView, type UnitId } from '../../../api/wire';
  import Icon from '../../../parts/Icon.svelte';
  import MarkedPhoto from '../../../parts/MarkedPhoto.svelte';
  import Marker from '../forces/Marker.svelte';
  import { usePlay } from '../play.svelte';
  import { nudged, shareOf } from './pointing';

  const { layout, first }: { layout: LayoutView; first?: UnitId } = $props();
  const play = usePlay();
  const units = $derived(play.view.units.filter(({ on_table, out }) => on_table && !out));
  const placed = (unit: UnitId | undefined): LayoutView['units'][number] | undefined =>
    layout.units.find((it) => it.unit === unit);
  const isDue = (unit: UnitId): boolean => placed(unit)?.has_moved ?? true;
  let picked = $state(untrack(() => first));
  const chosen = $derived(
    units.find(({ id }) => id === picked) ??
      units.find(({ id }) => placed(id)?.has_moved) ??
      units.find(({ id }) => isDue(id)),
  );
  const markers = $derived(
    layout.units.map(({ unit, spot: [x, y], has_moved }) => ({
      label: String(play.unit(unit).number),
      colour: play.side(play.unit(unit).side).colour,
      at: [x / ACROSS, y / ACROSS] as [number, number],
      chosen: unit === chosen?.id,
      doubtful: has_moved,
    })),
  );

  async function place(at: [number, number] | undefined, stays = false): Promise<void> {
    if (!chosen || !at) return;
    const [unit, spot] = [chosen.id, at.map((share) => Math.round(share * ACROSS)) as [number, number]];
    if (await play.battle.tell({ type: 'layout', change: { type: 'place', unit, spot } }))
      picked = stays ? unit : undefined;
  }

  const now = $derived(markers.find((it) => it.chosen)?.at ?? ([0.5, 0.5] as [number, number]));
</script>

<p role="status">
  <b>{chosen ? `Tap where ${chosen.label} stands.` : 'Every unit is placed. Pick one to move it.'}</b>
</p>
<button
  class="plan"
  style:--aspect={layout.aspect}
  aria-label="The table. The arrow keys move the unit."
  onclick={(event) => place(event.detail === 0 ? now : shareOf(event, event.currentTarget))}
  onkeydown={(event) => place(nudged(event, now, 0.01), true)}
>
  <MarkedPhoto photo={layout.photo} aspect={layout.aspect} {markers} />
</button>
<div class="chips" role="group" aria-label="Units">
  {#each units as unit (unit.id)}
    <button
      class="button"
      data-colour={play.side(unit.side).colour}
      aria-pressed={unit === chosen}
      onclick={() => (picked = unit.id)}
    >
      <Marker unit={{ number: unit.number, colour: play.side(unit.side).colour }} />{unit.label}
      {#if !isDue(unit.id)}<Icon name="check" /><span class="unseen">, placed</span>{/if}
    </button>
  {/each}
</div>
{#if layout.units.length > 0}
  <details>
    <summary>To set the table up again</summary>
    <p class="soft">The near edge is at the bottom.</p>
    {#each layout.units as { unit, place, has_moved } (unit)}
      <p><b>{play.unit(unit).label}:</b> {place}{has_moved ? ', but it has moved since' : ''}.</p>
    {/each}
  </details>
{/if}

<style>
  .plan {
    align-self: center;
    width: 100%;
    max-width: calc(58dvh * var(--aspect));
    cursor: crosshair;
  }
  /* The size may have been corrected since the photo was straightened. */
  .plan :global(img) {
    aspect-ratio: var(--aspect);
  }
  .chips {
    --icon: 1rem;
  }
  .chips .button {
    padding: 0 0.5rem;
  }
</style>
