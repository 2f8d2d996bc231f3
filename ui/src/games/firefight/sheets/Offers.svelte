<!-- What a unit can do about one building, or about every building and vehicle. -->
<script lang="ts">
  import type { BuildingId, Shelter, UnitView } from '../../../api/wire';
  import { isSame } from '../../../parts/options';
  import { latest } from '../../../shell/latest.svelte';
  import { usePlay } from '../play.svelte';
  import OfferList from './OfferList.svelte';

  const { unit, building }: { unit: UnitView; building?: BuildingId } = $props();
  const play = usePlay();
  const wanted = (id?: BuildingId): boolean => building === undefined || id === building;

  const offers = latest(async () => {
    const { offers } = await play.battle.ask({ type: 'orders', unit: unit.id });
    return offers.filter(({ place }) => wanted('building' in place ? place.building : undefined));
  });
  // Only the app knows whether this unit has anything that can harm a building.
  const targets = latest(async () => {
    const empty = play.view.options.building_targets.filter(
      (building) => wanted(building) && play.canFireAt({ building }),
    );
    const shots = await Promise.all(
      empty.map((building) => play.battle.ask({ type: 'shot', firer: unit.id, target: { building } })),
    );
    return empty.filter((_, index) => shots[index]?.bands.length);
  });

  // The one that it is in comes first.
  const places = $derived.by(() => {
    const all = [
      ...(offers.value ?? []).map(({ place }) => place),
      ...(targets.value ?? []).map((building) => ({ building })),
    ];
    const isHere = (place: Shelter): number => Number(unit.inside !== null && isSame(place, unit.inside));
    return all
      .filter((place, index) => all.findIndex((other) => isSame(other, place)) === index)
      .toSorted((a, b) => isHere(b) - isHere(a))
      .map((place) => ({ place, name: play.placeName(place) }));
  });

  function aim(building: BuildingId): void {
    play.aimAt({ building });
    play.close();
  }
</script>

{#if offers.value && targets.value}
  {#each places as { place, name } (JSON.stringify(place))}
    {const here = $derived(offers.value.filter((offer) => isSame(offer.place, place)))}
    <section data-colour={play.side(unit.side).colour} aria-label="{unit.label} and {name}">
      <h3 class="label">{building === undefined ? name : `Orders for ${unit.label}`}</h3>
      <OfferList offers={here}>
        {#if 'building' in place && targets.value.includes(place.building)}
          <button class="button" onclick={() => aim(place.building)}><b class="tinted">Fire at it</b></button>
        {/if}
      </OfferList>
    </section>
  {:else}
    {#if building === undefined && !play.view.options.carers.includes(unit.id)}<p>
        There is no building or vehicle for {unit.label} to use.
      </p>{/if}
  {/each}
{/if}
