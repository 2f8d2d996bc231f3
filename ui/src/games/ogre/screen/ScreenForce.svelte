<!-- One side on the table screen: its Ogres, then the counters that it still has. -->
<script lang="ts">
  import type { OgreSideView, OgreView } from '../../../api/wire';
  import { turnPages } from '../../../battle/screen/pages';
  import ScreenSide from '../../../battle/screen/ScreenSide.svelte';
  import Silhouette from '../forces/Silhouette.svelte';
  import ScreenGauges from './ScreenGauges.svelte';
  import ScreenOgre from './ScreenOgre.svelte';

  const { view, side }: { view: OgreView; side: OgreSideView } = $props();
  const all = $derived(view.units.filter((unit) => unit.side === side.id && unit.fate !== 'removed'));
  const standing = $derived(all.filter(({ fate }) => fate === null));
  const lost = $derived(all.filter(({ fate }) => fate !== null && fate !== 'escaped').length);
  const gauges = $derived(view.mission.gauges.filter((gauge) => gauge.side === side.id));
</script>

<ScreenSide
  {side}
  score={side.scored ? side.score : undefined}
  active={view.stage.side === side.id && !view.result}
>
  {#snippet heading()}<span class="grow clip lost">{lost > 0 ? `${lost} lost` : ''}</span>{/snippet}
  <ul {@attach turnPages}>
    {#if gauges.length > 0}<li class="row whole gauges"><ScreenGauges {gauges} /></li>{/if}
    {#each standing as unit (unit.id)}
      {#if unit.record?.class === 'ogre'}<li class="whole">
          <ScreenOgre {unit} record={unit.record} />
        </li>{/if}
    {/each}
    {#each standing.filter(({ record }) => record?.class !== 'ogre') as unit (unit.id)}
      {const { record, condition } = $derived(unit)}
      <li class={['row', { down: condition !== 'fit' }]}>
        <span class="piece">
          <Silhouette of={record?.is_command_post ? 'building' : record?.class} squads={record?.strength} />
        </span>
        <b class="clip grow">{unit.name}</b>
        <span class="state">
          {#if condition !== 'fit'}
            {condition === 'stuck' ? 'Stuck' : 'Disabled'}
          {:else if record?.class === 'building'}
            {record.strength} SP
          {:else if record?.class === 'infantry'}
            ×{record.strength}
          {/if}
        </span>
      </li>
    {:else}
      {#if standing.length === 0}
        <li class="whole soft">{side.mustered ? 'Nothing is on the map.' : 'Buying a force.'}</li>
      {/if}
    {/each}
  </ul>
</ScreenSide>

<style>
  .lost {
    text-align: right;
  }
  ul {
    --silhouette: calc(5.4 * var(--u));
    display: grid;
    grid-auto-rows: max-content;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 12em), 1fr));
    gap: 0 calc(2 * var(--u));
    padding: 0 calc(1.5 * var(--u));
    overflow: hidden;
  }
  li {
    gap: calc(0.8 * var(--u));
    padding-block: calc(0.35 * var(--u));
    border-bottom: 1px solid var(--line);
    font-size: inherit;
  }
  .whole {
    grid-column: 1 / -1;
  }
  .gauges {
    flex-wrap: wrap;
    gap: 0;
  }
  .piece {
    display: flex;
    color: var(--colour);
  }
  .state {
    flex: none;
  }
  .down {
    background: var(--warn-ground);
  }
  .down .state {
    color: var(--warn);
    font-weight: 600;
  }
</style>
