<script lang="ts">
  import type { UnitSpec } from '../../api/wire';
  import Figures from '../../games/firefight/forces/Figures.svelte';
  import type { Weapons } from './units';

  const { unit, weapons }: { unit: UnitSpec; weapons: Weapons } = $props();
  const figures = $derived(
    unit.figures.flatMap(({ count, weapon, leader }) =>
      Array.from({ length: count }, () => ({ icon: weapons[weapon]?.icon, leader })),
    ),
  );
</script>

<Figures {figures} vehicle={unit.vehicle} />
