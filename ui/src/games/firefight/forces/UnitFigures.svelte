<script lang="ts">
  import type { UnitView, WeaponView } from '../../../api/wire';
  import BlindFace from '../hidden/BlindFace.svelte';
  import Figures from './Figures.svelte';

  interface Props {
    unit: UnitView;
    weapons: WeaponView[];
    /** The places of figures to pick out. */
    picked?: number[];
  }
  const { unit, weapons, picked }: Props = $props();
  const figures = $derived(
    unit.figures.map(({ weapon, leader, medic, health, fate }, place) => ({
      icon: unit.custody?.captor === undefined ? weapons[weapon]?.icon : undefined,
      civilian: unit.civilian,
      leader,
      medic,
      health,
      fate,
      picked: picked?.includes(place),
      wounds: unit.wounds?.each,
      lost: unit.wounds?.figure === place ? unit.wounds.lost : 0,
    })),
  );
</script>

{#if unit.hidden && unit.hidden !== 'unit'}<BlindFace />{:else}<Figures
    {figures}
    vehicle={unit.vehicle}
  />{/if}
