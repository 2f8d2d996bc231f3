<script lang="ts">
  import { device } from '../../../api/device.svelte';
  import AddBuildingSheet from '../../buildings/AddBuildingSheet.svelte';
  import Conditions from '../../buildings/Conditions.svelte';
  import PrintChoices from '../../../print/PrintChoices.svelte';
  import Sheet from '../../../parts/Sheet.svelte';
  import { usePlay, type VillageSheet } from '../play.svelte';
  import BuildingSheet from './BuildingSheet.svelte';

  const { sheet }: { sheet: VillageSheet } = $props();
  const play = usePlay();
  const village = $derived(play.view.village);
  // Another device can undo the building away.
  $effect(() => {
    if (sheet.name === 'building' && !village.buildings.some(({ id }) => id === sheet.building)) play.close();
  });
</script>

{#if sheet.name === 'building'}
  {#each village.buildings.filter(({ id }) => id === sheet.building) as view (view.id)}<BuildingSheet
      {view}
    />{/each}
{:else if sheet.name === 'add'}
  <AddBuildingSheet
    names={village.buildings.map(({ model }) => model.name)}
    measure={play.measure}
    onadd={(model) => play.changeVillage({ type: 'add', model })}
    onclose={play.close}
  />
{:else}
  <Sheet title="Weather, bases and labels" onclose={play.close}>
    <Conditions
      {village}
      onrain={(rain) => play.changeVillage({ type: 'rain', rain })}
      onbase={(size) => play.changeVillage({ type: 'base', size })}
    />
    {#if !device.guest}<PrintChoices subject={{ battle: play.battle.now.id }} offered={['buildings']} />{/if}
  </Sheet>
{/if}
