<!-- An Ogre's record on the table screen: what is left of each weapon, and of its treads. -->
<script lang="ts">
  import type { OgreRecord, OgreUnitView } from '../../../api/wire';
  import Silhouette from '../forces/Silhouette.svelte';

  const { unit, record }: { unit: OgreUnitView; record: OgreRecord } = $props();
</script>

{#snippet part(name: string, left: number, full: number, kind?: string)}
  <p class={['row', kind, { gone: left === 0 }]} style:--left="{(100 * left) / full}%">
    <span class="clip grow">{name}</span>
    <b>{left}/{full}</b>
  </p>
{/snippet}

<article aria-label={unit.name}>
  <div class="row head">
    <Silhouette of="ogre" />
    <b class="display clip">{unit.name}</b>
    <span class="clip grow">{[unit.hex, ...unit.states].filter(Boolean).join(' · ')}</span>
    <b class="display move">Move {record.speed}</b>
  </div>
  {@render part('Treads', record.strength, record.full, 'treads')}
  {#each record.arms as { name, left, full }, weapon (weapon)}{@render part(name, left, full)}{/each}
  {#if record.most_stores > 0}{@render part('Missiles inside', record.stores, record.most_stores)}{/if}
</article>

<style>
  article {
    --silhouette: calc(8 * var(--u));
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(47%, 8.6em), 1fr));
    gap: calc(0.3 * var(--u)) calc(1.5 * var(--u));
    padding-bottom: calc(0.6 * var(--u));
  }
  .head,
  .treads {
    grid-column: 1 / -1;
  }
  .head {
    gap: var(--u);
    color: var(--colour);
  }
  .display {
    font-size: calc(4.2 * var(--u));
  }
  .move {
    flex: none;
  }
  p {
    gap: 0.2em;
    padding-bottom: calc(0.8 * var(--u));
    background: linear-gradient(to right, var(--colour) var(--left), var(--line) 0) bottom / 100%
      calc(0.7 * var(--u)) no-repeat;
  }
  .gone {
    color: var(--soft);
  }
  .gone span {
    text-decoration: line-through;
  }
</style>
