<script lang="ts" module>
  /** Kept while a unit is a vehicle, so that a slip of the thumb loses nothing. */
  const squads = new WeakMap<UnitSpec, UnitSpec['figures']>();
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import { limits, type UnitSpec, type VehicleKind } from '../../api/wire';
  import { qualities } from '../../games/firefight/words';
  import Choice from '../../parts/Choice.svelte';
  import Icon from '../../parts/Icon.svelte';
  import Select from '../../parts/Select.svelte';
  import Sheet from '../../parts/Sheet.svelte';
  import TextField from '../../parts/TextField.svelte';
  import { useCatalogue } from '../catalogue';
  import Fields from '../form/Fields.svelte';
  import type { Place } from '../form/form.svelte';
  import Notes from '../form/Notes.svelte';
  import NameField from '../NameField.svelte';
  import { removeFrom } from '../removal';
  import FigureGroups from './FigureGroups.svelte';
  import { qualitiesFor } from './form';
  import PhotoPicker from './PhotoPicker.svelte';
  import { colours, nthColour, vehicleKinds, type Armoury, type Ties } from './units';
  import VehicleKit from './VehicleKit.svelte';

  interface Props {
    place: Place;
    units: UnitSpec[];
    armoury: Armoury;
    ties?: Ties;
    start?: Snippet<[UnitSpec]>;
    onclose: () => void;
  }
  const { place, units, armoury, ties, start, onclose }: Props = $props();
  const catalogue = useCatalogue();
  const unit = $derived(place.value as UnitSpec);
  /** Any other key gets its usual field. */
  const LAID_OUT =
    'name points photo quality own_quality figures vehicle colour inside reserve cover desperate'.split(' ');
  const others = $derived(place.children.filter(({ key }) => !LAID_OUT.includes(key)));
  const ownQualities = $derived(qualitiesFor(place, catalogue));
  const index = $derived(units.indexOf(unit));

  function become(kind: VehicleKind | 'squad'): void {
    if (!unit.vehicle) squads.set(unit, unit.figures);
    const squad = squads.get(unit) ?? [{ count: 1, weapon: 'rifle', leader: true, sapper: false }];
    if (kind === 'squad') [unit.figures, unit.vehicle] = [squad, null];
    else
      [unit.figures, unit.inside, unit.vehicle] = [
        [],
        null,
        { armour: null, weapons: [], ...unit.vehicle, kind },
      ];
  }

  const points = (text: string): number | null => (text.trim() ? Number(text.replace(',', '.')) : null);

  function move(by: number): void {
    const to = index + by;
    units.splice(to, 0, ...units.splice(index, 1));
  }

  function remove(): void {
    removeFrom(units, unit, unit.name, ties?.detach);
    onclose();
  }
</script>

<Sheet title="{index + 1}. {unit.name}" {onclose}>
  <Notes {place} shown={others} />
  <div class="row name">
    <NameField
      value={unit.name}
      taken={ties
        ?.units()
        .filter((other) => other !== unit)
        .map(({ name }) => name)}
      onchange={(name) => (ties ? ties.rename(unit, name) : (unit.name = name))}
    />
    <TextField
      label="Points"
      inputmode="decimal"
      longest={String(limits.points - 1).length}
      value={String(unit.points ?? '')}
      objection={(text) =>
        /^\s*(-?\d+[.,]?\d{0,2})?\s*$/.test(text)
          ? undefined
          : 'Points are a plain number, such as 1200 or 12.5.'}
      onchange={(text) => (unit.points = points(text))}
    />
  </div>
  <PhotoPicker {unit} />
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
  <Fields places={others} />
  {@render start?.(unit)}
  <Select
    label="Marker"
    options={colours}
    value={unit.colour ?? nthColour(index)}
    onchange={(it) => (unit.colour = it)}
  />
  <div class="row last">
    <button class="button" disabled={index <= 0} onclick={() => move(-1)}>Move up</button>
    <button class="button" disabled={index === units.length - 1} onclick={() => move(1)}>Move down</button>
    <button class="button danger" onclick={remove}><Icon name="trash" />Remove</button>
  </div>
  {#snippet footer()}<button class="button primary" onclick={onclose}>Done</button>{/snippet}
</Sheet>

<style>
  .name > :global(:last-child) {
    flex: 0 0 5.2rem;
  }
  .last {
    flex-wrap: wrap;
    gap: 0.3rem;
  }
  .last > * {
    flex: 1 1 auto;
    padding: 0 0.4rem;
  }
</style>
