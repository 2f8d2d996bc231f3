<!-- One side on the table screen. A force too large for it turns its pages, since smaller type could not be read. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { SideView, UnitView, View } from '../../../api/wire';
  import ScreenSide from '../../../battle/screen/ScreenSide.svelte';
  import { PAGE_MS } from '../../../battle/screen/pages';
  import Marker from '../forces/Marker.svelte';
  import UnitFigures from '../forces/UnitFigures.svelte';
  import Marks from '../markers/Marks.svelte';
  import { conditionOf, toCome, unitsOf } from '../words';

  const { view, side }: { view: View; side: SideView } = $props();
  const narrow = $derived(view.sides.length > 2 || view.map !== undefined);
  const rows = $derived(view.sides.length > (view.map ? 2 : 4) ? 5 : 12);
  const units = $derived(unitsOf(view, side.id));
  const pages = $derived(Math.max(1, Math.ceil(units.length / rows)));
  const perPage = $derived(Math.ceil(units.length / pages));
  let turned = $state(0);
  const first = $derived((turned % pages) * perPage);
  const score = $derived(view.scores.find(({ sides }) => sides.includes(side.id))?.total ?? 0);

  function doing({ watching, spent, acted, inside, cover, id }: UnitView): string {
    if (watching) return 'On watch';
    if (id === view.activation.unit) return 'Its go';
    if (spent || Object.values(acted).some(Boolean)) return 'Acted';
    return inside ? 'Inside' : cover ? 'In cover' : '';
  }

  onMount(() => {
    const timer = setInterval(() => turned++, PAGE_MS);
    return () => clearInterval(timer);
  });
</script>

<ScreenSide
  {side}
  {score}
  active={view.active === side.id && !view.result && view.options.draws.length === 0}
>
  {#snippet heading()}
    {#if view.activation.system === 'hand'}<span
        class="row grow hand"
        role="img"
        aria-label="Cards left: {side.hand.join(', ') || 'none'}."
      >
        {#each side.hand as card, index (index)}<b>{card}</b>{/each}
      </span>{:else}<b class="row grow hand">{toCome(view, side.id)}</b>{/if}
    {#if !narrow}
      <span class="losses">
        {side.beaten
          ? 'Beaten'
          : side.strength.break_point === 0 && view.hidden
            ? 'In hiding'
            : `${side.strength.out} out, breaks at ${side.strength.break_point}`}
      </span>
    {/if}
  {/snippet}
  <ul class={{ narrow }} style:--rows={Math.max(perPage, Math.min(rows, 7))}>
    {#each units.slice(first, first + perPage) as unit (unit.id)}
      {const [condition, tone] = $derived(conditionOf(unit))}
      <li class={{ gone: unit.out || !unit.on_table }}>
        <Marker {unit} />
        <span class="row who">
          <b class="clip">{unit.label}</b>{#if !unit.out}<Marks {view} on={{ unit: unit.id }} />{/if}
        </span>
        <span class="figures">
          {#if unit.figures.length <= 14}<UnitFigures {unit} weapons={view.weapons} />{/if}
        </span>
        <b class="fit">{unit.vehicle ? '' : `${unit.fit}/${unit.figures.length}`}</b>
        <span class={['state clip', tone]}>
          {tone === 'steady' ? doing(unit) : condition}
        </span>
      </li>
    {/each}
  </ul>
</ScreenSide>

<style>
  .losses,
  .hand b {
    flex: none;
  }
  .hand {
    flex: 1 0 auto;
    gap: calc(0.5 * var(--u));
    max-width: 45%;
    overflow: hidden;
  }
  .hand b {
    padding: 0.1em 0.25em;
    border: calc(0.25 * var(--u)) solid;
    border-radius: 0.2em;
  }
  ul {
    display: grid;
    grid-template-rows: repeat(var(--rows), minmax(0, 1fr));
    padding: 0 calc(1.5 * var(--u));
  }
  li {
    --figure: calc(3 * var(--u));
    display: grid;
    grid-template-columns: auto minmax(0, 1.15fr) minmax(0, 1.3fr) 2.6em 5em;
    gap: var(--u);
    align-items: center;
    border-top: 1px solid var(--line);
  }
  li > :global(b:first-child) {
    font-size: 1em;
    height: 1.3em;
    min-width: 1.3em;
  }
  .who {
    gap: 0.2em;
  }
  .who > .clip {
    min-width: 3em;
  }
  .who > :global(.mark) {
    flex: 0 0.3 auto;
    font-family: var(--display);
  }
  .narrow li {
    grid-template-columns: auto minmax(0, 1fr) auto auto;
  }
  .narrow .fit {
    order: 1;
  }
  .narrow .figures {
    display: none;
  }
  .gone {
    color: var(--soft);
  }
  .gone .figures {
    opacity: 0.5;
  }
  .fit {
    text-align: right;
  }
  .state {
    padding: 0 0.2em;
    border-radius: 0.2em;
    text-align: center;
  }
  .pinned {
    background: var(--warn-ground);
    color: var(--warn);
    font-weight: 600;
  }
  .broken {
    background: var(--danger);
    color: var(--on-colour);
    font-weight: 600;
  }
</style>
