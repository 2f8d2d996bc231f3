<script lang="ts">
  import type { VehicleSpec } from '../../api/wire';
  import Icon from '../../parts/Icon.svelte';
  import IconButton from '../../parts/IconButton.svelte';
  import Select from '../../parts/Select.svelte';
  import Stepper from '../../parts/Stepper.svelte';
  import Toggle from '../../parts/Toggle.svelte';
  import { useCatalogue } from '../catalogue';
  import { take, weaponNames, type Armoury } from './units';

  interface Props {
    vehicle: VehicleSpec;
    armoury: Armoury;
    weaponsOnly?: boolean;
  }
  const { vehicle, armoury, weaponsOnly = false }: Props = $props();
  const catalogue = useCatalogue();
</script>

{#each vehicle.weapons as weapon, index (index)}
  <div class="row">
    <Select
      label="Weapon {index + 1}"
      bare
      options={weaponNames(armoury.offered)}
      value={weapon}
      onchange={(id) => (vehicle.weapons[index] = take(id, armoury, catalogue))}
    />
    <IconButton
      icon="trash"
      label="Remove weapon {index + 1}"
      onclick={() => vehicle.weapons.splice(index, 1)}
    />
  </div>
{/each}
<button
  class="button"
  disabled={vehicle.weapons.length >= catalogue.most_mounted}
  onclick={() => vehicle.weapons.push('lmg')}
>
  <Icon name="plus" />Add a weapon
</button>
{#if !weaponsOnly}
  {#if vehicle.kind === 'helicopter'}
    <Toggle label="It starts landed" on={!!vehicle.landed} onchange={(it) => (vehicle.landed = it)} />
  {/if}
  <Toggle
    label="Armour as usual for its kind"
    on={vehicle.armour === null}
    onchange={(usual) => (vehicle.armour = usual ? null : 2)}
  />
  {#if vehicle.armour !== null}
    <Stepper label="Armour" least={0} most={catalogue.most_armour} bind:value={vehicle.armour} />
  {/if}
{/if}
