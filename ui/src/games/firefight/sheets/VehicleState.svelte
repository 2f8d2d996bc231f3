<script lang="ts">
  import type { Damage, UnitView, VehicleView } from '../../../api/wire';
  import Toggle from '../../../parts/Toggle.svelte';
  import Vehicle from '../forces/Vehicle.svelte';
  import { usePlay } from '../play.svelte';
  import { damages } from '../words';

  const { unit, vehicle }: { unit: UnitView; vehicle: VehicleView } = $props();
  const play = usePlay();
  const weapons = $derived(vehicle.weapons.map((weapon) => play.view.weapons[weapon]?.name));
  const aboard = $derived(
    play.view.units.find(({ inside }) => inside && 'vehicle' in inside && inside.vehicle === unit.id),
  );
</script>

<div class="row panel">
  <Vehicle {vehicle} />
  <p class="grow">
    {weapons.join(', ') || 'Unarmed'}. {#if aboard}<b>Carries {aboard.label}.</b>{/if}
  </p>
</div>
<div class="pairs">
  {#each Object.keys(damages) as (keyof Damage)[] as state (state)}
    <Toggle
      label={damages[state]}
      on={vehicle.damage[state]}
      onchange={(on) =>
        play.correct({ type: 'damage', unit: unit.id, damage: { ...vehicle.damage, [state]: on } })}
    />
  {/each}
  {#if vehicle.kind === 'helicopter'}
    <Toggle
      label="In the air"
      on={vehicle.flying}
      onchange={(flying) => play.correct({ type: 'flying', unit: unit.id, flying })}
    />
  {/if}
</div>

<style>
  .row {
    --figure: 2.2rem;
  }
</style>
