<!-- Drawing a city, a tap for each hex. -->
<script lang="ts">
  import type { OgreBriefing, OgreScenario } from '../../api/wire';
  import Choice from '../../parts/Choice.svelte';
  import Select from '../../parts/Select.svelte';
  import { latest } from '../../shell/latest.svelte';
  import HexPlan from '../city/HexPlan.svelte';
  import { askAbout } from './ask';

  const { file }: { file: OgreScenario } = $props();
  const tools = { town: 'Town', road: 'Road', hall: 'City Hall' };
  /** How far round the city there is room to draw. */
  const MARGIN = 1;
  let tool = $state<keyof typeof tools>('town');
  const blank = latest(() => askAbout<OgreBriefing>({ type: 'briefing' }, file.board));
  const hexes = $derived.by(() => {
    const [map, city] = [blank.value?.map ?? [], file.city];
    const town = map.filter(({ label }) => city?.hexes.includes(label));
    const isNear = (axis: 'x' | 'y', at: number): boolean =>
      town.length === 0 ||
      (town.some((it) => it[axis] <= at + MARGIN) && town.some((it) => it[axis] >= at - MARGIN));
    return map
      .filter(({ x, y }) => isNear('x', x) && isNear('y', y))
      .map((hex) => ({
        ...hex,
        terrain: town.includes(hex) ? ('town' as const) : hex.terrain,
        road: city?.roads.includes(hex.label) ?? false,
        hall: city?.hall === hex.label,
      }));
  });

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
<Choice label="Draw" options={tools} value={tool} onchange={(it) => (tool = it)} />
{#if hexes.length > 0}<div><HexPlan {hexes} ontap={draw} /></div>{/if}
{#if file.city}
  {const city = $derived(file.city)}
  <Select
    label="Its people support"
    options={file.sides.map(({ id, name }): [string, string] => [id, name])}
    value={city.friendly}
    onchange={(id) => (city.friendly = id)}
  />
  <button class="button danger" onclick={() => (file.city = null)}>Clear the city</button>
{/if}
