<!-- Where a unit stands, in words, and the map's places as a list: to move to, or to be put at. -->
<script lang="ts">
  import type { MapView, UnitId } from '../../../api/wire';
  import type { Point } from '../../../board/hexes';
  import Select from '../../../parts/Select.svelte';
  import { usePlay } from '../play.svelte';
  import { counterOf } from './counters';
  import { bearings, landmarks, placeWords } from './places';

  const { map, unit }: { map: MapView; unit: UnitId } = $props();
  const play = usePlay();
  const counter = $derived(counterOf(map, unit));
  const places = $derived(
    landmarks(play.view, map).map(({ name, centre }) => [centre, `${name}, ${bearings(centre)}`] as const),
  );

  async function move(to: Point): Promise<void> {
    if (await play.map.move(unit, to)) play.close();
  }
</script>

{#if counter || map.suggested.some((it) => it.unit === unit)}
  <p class="soft">
    {counter
      ? `${counter.dashed ? 'Last placed' : 'On the map'}: ${placeWords(play.view, map, counter.at)}.`
      : 'It is not on the map yet.'}
  </p>
  {#if places.length > 0}
    <div class="row">
      {#if play.map.canMove(unit)}<Select label="Move to" bare options={places} onchange={move} />{/if}
      {#if play.map.canPlace(unit)}
        <Select
          label="Put its counter at"
          bare
          options={places}
          onchange={(at) => play.map.put({ unit }, at)}
        />
      {/if}
    </div>
  {/if}
{/if}
