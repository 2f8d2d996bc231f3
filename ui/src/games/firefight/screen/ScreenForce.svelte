<!-- One side on the table screen. A force too large for it turns its pages, since smaller type could not be read. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { SideView, View } from '../../../api/wire';
  import Icon from '../../../parts/Icon.svelte';
  import Marker from '../forces/Marker.svelte';
  import UnitFigures from '../forces/UnitFigures.svelte';
  import { conditionOf } from '../words';

  const { view, side }: { view: View; side: SideView } = $props();
  const PAGE_MS = 8000;
  const rows = $derived(view.sides.length > 4 ? 5 : 12);
  const units = $derived(view.units.filter((unit) => unit.side === side.id));
  const pages = $derived(Math.ceil(units.length / rows));
  const perPage = $derived(Math.ceil(units.length / pages));
  let turned = $state(0);
  const first = $derived((turned % pages) * perPage);
  const score = $derived(view.scores.find(({ sides }) => sides.includes(side.id))?.total ?? 0);

  onMount(() => {
    const timer = setInterval(() => turned++, PAGE_MS);
    return () => clearInterval(timer);
  });
</script>

<section
  class={{ active: view.active === side.id && !view.result, narrow: view.sides.length > 2 }}
  data-colour={side.colour}
  aria-label={side.name}
>
  <div class="row heading">
    <h2 class="clip">{side.name}</h2>
    <span class="row grow hand" role="img" aria-label="Cards left: {side.hand.join(', ') || 'none'}.">
      {#each side.hand as card, index (index)}<b>{card}</b>{/each}
    </span>
    <span class="losses">
      {side.beaten ? 'Beaten' : `${side.strength.out} out, breaks at ${side.strength.break_point}`}
    </span>
    <b class="row score"><Icon name="flag" /><span class="unseen">Score</span>{score}</b>
  </div>
  <ul style:--rows={Math.max(perPage, Math.min(rows, 7))}>
    {#each units.slice(first, first + perPage) as unit (unit.id)}
      {const [condition, tone] = $derived(conditionOf(unit))}
      <li class={{ gone: unit.out || !unit.on_table }}>
        <Marker {unit} />
        <b class="clip">{unit.label}</b>
        <span class="figures">
          {#if unit.figures.length <= 14}<UnitFigures {unit} weapons={view.weapons} />{/if}
        </span>
        <b class="fit">{unit.vehicle ? '' : `${unit.fit}/${unit.figures.length}`}</b>
        <span class={['state clip', tone]}>
          {#if tone === 'steady'}
            {Object.values(unit.acted).some(Boolean)
              ? 'Acted'
              : unit.inside
                ? 'Inside'
                : unit.cover
                  ? 'In cover'
                  : ''}
          {:else}
            {condition}
          {/if}
        </span>
      </li>
    {/each}
  </ul>
</section>

<style>
  section {
    display: grid;
    grid-template-rows: auto minmax(0, 1fr);
    border-radius: calc(1.2 * var(--u));
    background: var(--surface);
    box-shadow: var(--shadow);
    overflow: hidden;
  }
  .heading {
    position: relative;
    gap: calc(1.5 * var(--u));
    padding: calc(0.5 * var(--u)) calc(1.5 * var(--u));
    border-bottom: calc(0.5 * var(--u)) solid var(--colour);
    color: var(--colour);
  }
  .active .heading {
    background: var(--colour);
    color: var(--on-colour);
  }
  h2,
  .score {
    font: 600 calc(5 * var(--u)) / 1.25 var(--display);
  }
  .hand,
  .score {
    gap: calc(0.5 * var(--u));
  }
  .score,
  .losses,
  .hand b {
    flex: none;
  }
  .hand {
    flex: 1 0 auto;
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
  .narrow li {
    grid-template-columns: auto minmax(0, 1fr) auto auto;
  }
  .narrow .fit {
    order: 1;
  }
  .narrow .figures,
  .narrow .losses {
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
