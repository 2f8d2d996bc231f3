<script lang="ts">
  import type { UnitView, WeaponView } from '../../api/wire';
  import Figures from './Figures.svelte';

  const { unit, weapons }: { unit: UnitView; weapons: WeaponView[] } = $props();
  const figures = $derived(
    unit.figures.map(({ weapon, leader, health }) => ({ icon: weapons[weapon]?.icon, leader, health })),
  );
</script>

<Figures {figures} vehicle={unit.vehicle} />
