<script lang="ts">
  import BuildingTile from '../../buildings/BuildingTile.svelte';
  import Icon from '../../../parts/Icon.svelte';
  import Marks from '../markers/Marks.svelte';
  import { usePlay } from '../play.svelte';
  import Force from './Force.svelte';
  import Marker from './Marker.svelte';

  const play = usePlay();
  const { buildings, simple, rain } = $derived(play.view.village);
</script>

{#if play.view.civilians}
  <section aria-label="Civilians"><Force side={play.view.civilians} /></section>
{/if}
<ul>
  {#each buildings as building (building.id)}
    <li>
      <BuildingTile {building} {simple} onclick={() => play.tapBuilding(building.id)}>
        {#snippet marks()}<Marks view={play.view} on={{ building: building.id }} />{/snippet}
        {#each play.occupants(building.id) as unit (unit.id)}
          <span class="occupant" data-colour={play.side(unit.side).colour} title={unit.label}>
            <Marker {unit} /><span class="unseen">{unit.label}</span>
          </span>
        {/each}
      </BuildingTile>
    </li>
  {/each}
  <li class="row wrap">
    <button class="button" onclick={() => play.open({ name: 'add' })}>
      <Icon name="plus" />Add a building
    </button>
    <button class="button" onclick={() => play.open({ name: 'conditions' })}>
      <Icon name="weather" />{rain ? 'Rain' : 'Dry'}, bases, labels
    </button>
  </li>
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 16rem), 1fr));
    gap: 0.3rem;
    padding: 0.4rem;
  }
  li {
    position: relative;
  }
  .row {
    gap: 0.3rem;
  }
  .row button {
    flex: 1 1 auto;
    border-style: dashed;
    background: none;
  }
  .occupant {
    display: flex;
    flex: none;
    padding: 2px;
    border: 2px solid var(--colour);
    border-radius: 0.3rem;
    font-size: 0.8rem;
  }
</style>
