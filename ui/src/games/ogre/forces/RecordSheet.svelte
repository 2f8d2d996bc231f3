<!-- An Ogre: each kind of weapon, and the treads in their bands of speed. -->
<script lang="ts">
  import type { OgreRecord, OgreUnitView } from '../../../api/wire';
  import { count } from '../../../parts/names';
  import { usePlay } from '../play.svelte';
  import Silhouette from './Silhouette.svelte';

  const { unit, record }: { unit: OgreUnitView; record: OgreRecord } = $props();
  const play = usePlay();
</script>

{#snippet pips(from: number, to: number, left: number)}
  <span class="pips" aria-hidden="true">
    {#each { length: to - from }, at}<i class={{ lost: from + at >= left }}></i>{/each}
  </span>
{/snippet}

<article class={['joined', { out: unit.fate !== null }]} aria-label={unit.name}>
  <button class="row head" aria-pressed={play.mover === unit.id} onclick={() => play.tap(unit)}>
    <Silhouette of="ogre" />
    <span class="grow">
      <b class="name display">{unit.name}</b>
      <span class="states">{[unit.place, ...unit.states].filter(Boolean).join(' · ')}</span>
    </span>
    {#if unit.fate === null}<b class="display">Move {record.speed}</b>{/if}
  </button>
  {#if unit.fate === null}
    {#each record.arms as arm, weapon (weapon)}
      {const picked = $derived(play.count(unit.id, weapon))}
      <button
        class={['part', { ready: arm.ready > 0 || arm.can_intercept, gone: arm.left === 0 }]}
        aria-pressed={picked > 0}
        onclick={() => play.tap(unit, weapon)}
      >
        <span class="row"><b class="grow">{arm.name}</b><small>{arm.figures}</small></span>
        <span class="row">
          {@render pips(0, arm.full, arm.left)}
          <span class="unseen">{arm.left} of {arm.full} left</span>
          {#if picked}<small>{picked} firing</small>{:else if arm.ready > 0 && arm.ready < arm.left}<small>
              {arm.ready} ready
            </small>{/if}
        </span>
        {#if arm.sort === 'rack'}<small>{record.stores} of {count(record.most_stores, 'missile')}</small>{/if}
      </button>
    {/each}
    <button class="part treads" onclick={() => play.tap(unit, 'treads')}>
      <span class="row"><b class="grow">Treads</b><small>{record.strength} of {record.full}</small></span>
      {#each record.bands
        .map((most, at) => [record.bands[at - 1] ?? 0, most, at + 1] as const)
        .toReversed() as [from, to, speed] (speed)}
        <span class={['row', { gone: speed > record.speed }]} aria-hidden="true">
          <small>M{speed}</small>{@render pips(from, to, record.strength)}
        </span>
      {/each}
    </button>
  {/if}
</article>

<style>
  article {
    --silhouette: 3.8rem;
  }
  button {
    min-height: var(--tap);
    padding: 0.25rem 0.5rem;
    background: var(--surface);
    text-align: left;
    outline-offset: -4px;
  }
  .head {
    flex: 1 1 100%;
    color: var(--colour);
  }
  .name {
    display: block;
    font-size: 1.35rem;
  }
  .out .name {
    text-decoration: line-through;
  }
  .states,
  small {
    flex: none;
    color: var(--soft);
    font-size: 0.8rem;
  }
  .part {
    --pip: 0.7rem;
    display: grid;
    flex: 1 1 45%;
    align-content: center;
    font-size: 0.92rem;
  }
  .part .row {
    gap: 0.3rem;
  }
  .ready {
    box-shadow: inset 0 0 0 2px var(--colour);
  }
  .gone :is(b, small) {
    color: var(--soft);
    text-decoration: line-through;
  }
  .pips {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    gap: 2px;
    color: var(--colour);
  }
  i {
    width: var(--pip);
    height: var(--pip);
    border: 1px solid currentColor;
    border-radius: 50%;
    background: currentColor;
    transition: background-color 0.4s;
  }
  .treads {
    flex-basis: 100%;
  }
  .treads small {
    min-width: 1.3rem;
  }
  .treads .pips {
    flex-wrap: nowrap;
  }
  .treads i {
    flex: 1;
    border-radius: 2px;
  }
  .lost {
    border-color: var(--edge);
    background: linear-gradient(135deg, transparent 44%, var(--edge) 44% 56%, transparent 56%);
  }
  [aria-pressed='true'] {
    background: var(--colour);
    color: var(--on-colour);
  }
  [aria-pressed='true'] :is(small, .states, .pips) {
    color: inherit;
  }
  @media (min-width: 1100px) {
    button {
      padding: 0.5rem 0.7rem;
    }
    .part {
      --pip: 0.95rem;
      gap: 0.15rem;
      font-size: 1.05rem;
    }
  }
</style>
