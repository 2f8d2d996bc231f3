<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { UnitSpec } from '../../api/wire';
  import Marker from '../../games/firefight/forces/Marker.svelte';
  import { qualities } from '../../games/firefight/words';
  import Gradually from '../../parts/Gradually.svelte';
  import IconButton from '../../parts/IconButton.svelte';
  import { count, unusedName } from '../../parts/names';
  import Photo from '../../parts/Photo.svelte';
  import { copyOf, useCatalogue } from '../catalogue';
  import Entry from '../Entry.svelte';
  import type { Place } from '../form/form.svelte';
  import { qualitiesFor } from './form';
  import UnitPicture from './UnitPicture.svelte';
  import { nthColour, size, type Armoury, type Ties } from './units';
  import UnitSheet from './UnitSheet.svelte';

  interface Props {
    /** The list of units. */
    place: Place;
    armoury: Armoury;
    ties?: Ties;
    /** What a scenario says of a unit besides. */
    start?: Snippet<[UnitSpec]>;
  }
  const { place, armoury, ties, start }: Props = $props();
  const units = $derived(place.value as UnitSpec[]);
  const catalogue = useCatalogue();
  const { most_units } = catalogue;
  const ownQualities = $derived(new Map(qualitiesFor(place, catalogue)));
  let open = $state.raw<UnitSpec>();
  const places = $derived(place.children);
  $effect.pre(() => {
    if (place.isSought) open = places.find((it) => it.isSought)?.value as UnitSpec | undefined;
  });

  function detail(unit: UnitSpec): string {
    const what = unit.vehicle
      ? count(unit.vehicle.weapons.length, 'weapon')
      : `${size(unit)} ${(ownQualities.get(unit.own_quality ?? '') ?? qualities[unit.quality]).toLowerCase()}`;
    const where = unit.reserve ? 'in reserve' : unit.inside && `in ${unit.inside}`;
    return [what, unit.points !== null && count(unit.points, 'pt'), unit.hidden && 'hidden', where]
      .filter(Boolean)
      .join(' · ');
  }

  /** At the end, so that the button stays under the thumb for the next. */
  function duplicate(unit: UnitSpec): void {
    const names = (ties?.units() ?? units).map(({ name }) => name);
    units.push({
      ...copyOf(unit),
      name: unusedName(unit.name, names),
      photo: null,
      colour: null,
      inside: null,
      reserve: false,
    });
  }
</script>

<Gradually items={units}>
  {#snippet children(shown)}
    <ol>
      {#each shown as unit, index (unit)}
        <Entry
          name={unit.name}
          detail={detail(unit)}
          warned={!!places[index]?.warnings.length}
          onclick={() => (open = unit)}
        >
          {#snippet emblem()}
            <Marker unit={{ number: index + 1, colour: unit.colour ?? nthColour(index) }} />
            {#if unit.photo}<Photo id={unit.photo} />{/if}
          {/snippet}
          {#snippet picture()}<UnitPicture {unit} weapons={armoury.offered} />{/snippet}
          <IconButton
            icon="copy"
            label="Duplicate {unit.name}"
            disabled={units.length >= most_units}
            onclick={() => duplicate(unit)}
          />
        </Entry>
      {/each}
    </ol>
  {/snippet}
</Gradually>

{#each open ? places.filter(({ value }) => value === open) : [] as unit (unit.value)}
  <UnitSheet place={unit} {units} {armoury} {ties} {start} onclose={() => (open = undefined)} />
{/each}
