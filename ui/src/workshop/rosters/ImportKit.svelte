<!-- The roster editor's own controls for who carries what, on a copy of what will be stored. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { UnitSpec } from '../../api/wire';
  import { copyOf } from '../catalogue';
  import FigureGroups from './FigureGroups.svelte';
  import type { Correction } from './importing.svelte';
  import type { Weapons } from './units';
  import VehicleKit from './VehicleKit.svelte';

  interface Props {
    stored: UnitSpec;
    weapons: Weapons;
    onchange: (correction: Correction) => unknown;
  }
  const { stored, weapons, onchange }: Props = $props();
  const armoury = $derived({ own: weapons, offered: weapons });
  const kit = ({ vehicle, figures }: UnitSpec): string =>
    JSON.stringify(vehicle ? { mounted: vehicle.weapons } : { row: figures });
  let copy = $state(untrack(() => copyOf(stored)));
  /** The last that the copy and the app have told each other. */
  let agreed = untrack(() => kit(stored));

  // The copy is replaced only when it must be, since that takes the focus from its controls.
  $effect.pre(() => {
    if (kit(stored) !== agreed) [agreed, copy] = [kit(stored), copyOf(stored)];
  });
  $effect(() => {
    if (kit(copy) === agreed) return;
    agreed = kit(copy);
    untrack(() => onchange(JSON.parse(agreed) as Correction));
  });
</script>

{#if copy.vehicle}
  <VehicleKit vehicle={copy.vehicle} {armoury} weaponsOnly />
{:else}
  <FigureGroups unit={copy} {armoury} />
{/if}
