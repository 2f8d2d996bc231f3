<!-- Drawing a city, a tap for each hex. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { askScenario } from '../../../api/scenarios';
  import type { HexView, OgreScenario } from '../../../api/wire';
  import Choice from '../../../parts/Choice.svelte';
  import Select from '../../../parts/Select.svelte';
  import { latest } from '../../../shell/latest.svelte';
  import CityPlan from '../city/CityPlan.svelte';

  const { file }: { file: OgreScenario } = $props();
  const tools = { town: 'Town', road: 'Road', hall: 'City Hall' };
  /** Columns and rows in sight, which are few enough for a finger. */
  const SPAN = 11;
  const moves = { West: [-3, 0], North: [0, -3], South: [0, 3], East: [3, 0] } as const;
  let tool = $state<keyof typeof tools>('town');
  const blank = latest(() =>
    askScenario<{ hexes: HexView[] }>({ source: { ogre_board: file.board } }, { type: 'map' }),
  );
  const map = $derived(blank.value?.hexes ?? []);

  /** The first column or row in sight, if this one is to be in the middle. */
  const first = (middle: number, most: number): number =>
    Math.max(1, Math.min(Math.floor(middle) - (SPAN - 1) / 2, most - SPAN + 1));
  // It starts on the city, and then stays put while the player draws.
  let corner: [number, number] = $derived.by(() => {
    const drawn = map.filter(({ label }) => untrack(() => file.city?.hexes.includes(label)));
    const middle = (axis: 'x' | 'y'): number => {
      const all = (drawn.length > 0 ? drawn : map).map((hex) => hex[axis]);
      return (Math.min(...all) + Math.max(...all)) / 2;
    };
    return [first(middle('x'), file.board.columns), first(middle('y'), file.board.rows)];
  });
  const hexes = $derived(
    map
      .filter(({ x, y }) => [x - corner[0], y - corner[1]].every((along) => along >= 0 && along < SPAN))
      .map((hex) => ({
        ...hex,
        terrain: file.city?.hexes.includes(hex.label) ? ('town' as const) : hex.terrain,
        road: file.city?.roads.includes(hex.label) ?? false,
        hall: file.city?.hall === hex.label,
      })),
  );

  function pan([east, south]: readonly [number, number]): void {
    const half = (SPAN - 1) / 2;
    corner = [
      first(corner[0] + half + east, file.board.columns),
      first(corner[1] + half + south, file.board.rows),
    ];
  }

  function draw(hex: string): void {
    file.city ??= { hexes: [], roads: [], hall: null, friendly: file.sides.at(-1)?.id ?? '' };
    const { city } = file;
    const without = (list: string[]): string[] => list.filter((it) => it !== hex);
    if (!city.hexes.includes(hex)) city.hexes.push(hex);
    else if (tool === 'town')
      Object.assign(city, {
        hexes: without(city.hexes),
        roads: without(city.roads),
        hall: city.hall === hex ? null : city.hall,
      });
    if (tool === 'road') city.roads = city.roads.includes(hex) ? without(city.roads) : [...city.roads, hex];
    if (tool === 'hall') city.hall = city.hall === hex ? null : hex;
    if (city.hexes.length === 0) file.city = null;
  }
</script>

<p class="soft">Tap a hex to add it, and again to take it away. The rules were made for 60 to 100 hexes.</p>
<Choice label="Draw" options={tools} bind:value={tool} />
{#if hexes.length > 0}<div><CityPlan {hexes} onpick={draw} /></div>{/if}
<div class="row" role="group" aria-label="Look further">
  {#each Object.entries(moves) as [way, by] (way)}<button class="button grow" onclick={() => pan(by)}>
      {way}
    </button>{/each}
</div>
{#if file.city}
  {const city = $derived(file.city)}
  <Select
    label="Its people support"
    options={file.sides.map(({ id, name }) => [id, name] as const)}
    bind:value={city.friendly}
  />
  <button class="button danger" onclick={() => (file.city = null)}>Clear the city</button>
{/if}
