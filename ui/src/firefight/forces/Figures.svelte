<script lang="ts">
  import type { UnitView, WeaponView } from '../../api/wire';
  import Figure from './Figure.svelte';
  import Vehicle from './Vehicle.svelte';

  const { unit, weapons }: { unit: UnitView; weapons: WeaponView[] } = $props();
</script>

<span class={{ crowd: unit.figures.length > 14 }}>
  {#if unit.vehicle}<Vehicle vehicle={unit.vehicle} />{/if}
  {#each unit.figures as { weapon, leader, health }, index (index)}
    <Figure icon={weapons[weapon]?.icon} {leader} {health} />
  {/each}
</span>

<style>
  span {
    display: flex;
    align-items: end;
  }
  .crowd {
    --figure: 0.7rem;
    flex-wrap: wrap;
  }
</style>
