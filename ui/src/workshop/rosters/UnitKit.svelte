<!-- What a unit is made of: its figures and their quality, or its vehicle. -->
<script lang="ts" module>
  export const KIT_KEYS = ['quality', 'own_quality', 'figures', 'vehicle'];
  /** Kept while a unit is a vehicle, so that a slip of the thumb loses nothing. */
  const squads = new WeakMap<UnitSpec, UnitSpec['figures']>();
</script>

<script lang="ts">
  import type { UnitSpec, VehicleKind } from '../../api/wire';
  import { qualities } from '../../games/firefight/words';
  import Choice from '../../parts/Choice.svelte';
  import Select from '../../parts/Select.svelte';
  import { useCatalogue } from '../catalogue';
  import type { Place } from '../form/form.svelte';
  import FigureGroups from './FigureGroups.svelte';
  import { qualitiesFor } from './form';
  import { vehicleKinds, type Armoury } from './units';
  import VehicleKit from './VehicleKit.svelte';

  const { place, units, armoury }: { place: Place; units: UnitSpec[]; armoury: Armoury } = $props();
  const catalogue = useCatalogue();
  const unit = $derived(place.value as UnitSpec);
  const ownQualities = $derived(qualitiesFor(place, catalogue));

  function become(kind: VehicleKind | 'squad'): void {
    if (!unit.vehicle) squads.set(unit, unit.figures);
    const squad = squads.get(unit) ?? [{ count: 1, weapon: 'rifle', leader: true, sapper: false }];
    if (kind === 'squad') [unit.figures, unit.vehicle] = [squad, null];
    else
      [unit.figures, unit.inside, unit.vehicle] = [
        [],
        null,
        { armour: null, weapons: [], ...unit.vehicle, kind, landed: false },
      ];
  }
</script>

<Choice
  label="Kind"
  bare
  options={{ squad: 'Squad', ...vehicleKinds }}
  value={unit.vehicle?.kind ?? 'squad'}
  onchange={become}
/>
{#if unit.vehicle}
  <VehicleKit vehicle={unit.vehicle} {armoury} />
{:else}
  <Choice label="Quality" bare options={qualities} bind:value={unit.quality} />
  {#if ownQualities.length > 0 || unit.own_quality}
    <Select
      label="Quality under house rules"
      options={[[null, `As any ${unit.quality} unit`], ...ownQualities]}
      value={unit.own_quality ?? null}
      onchange={(it) => (unit.own_quality = it)}
    />
  {/if}
  <FigureGroups {unit} {units} {armoury} />
{/if}
