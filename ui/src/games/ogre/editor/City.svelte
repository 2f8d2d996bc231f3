<!-- Drawing a city, a tap for each hex. -->
<script lang="ts">
  import type { OgreScenario } from '../../../api/wire';
  import Choice from '../../../parts/Choice.svelte';
  import { count } from '../../../parts/names';
  import { offerUndo } from '../../../workshop/autosave.svelte';
  import Fields from '../../../workshop/form/Fields.svelte';
  import Fold from '../../../workshop/form/Fold.svelte';
  import type { Place } from '../../../workshop/form/form.svelte';
  import Notes from '../../../workshop/form/Notes.svelte';
  import HexPicker from './HexPicker.svelte';

  const { place }: { place: Place } = $props();
  const file = $derived(place.form.source.file as OgreScenario);
  const tools = { town: 'Town', road: 'Road', hall: 'City Hall' };
  let tool = $state<keyof typeof tools>('town');
  const typed = $derived(place.children.filter(({ key }) => ['hexes', 'roads', 'hall'].includes(key)));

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

  function clear(): void {
    file.city = null;
    offerUndo('Cleared the city.');
  }
</script>

<Fold
  title="City"
  note={file.city ? count(file.city.hexes.length, 'hex', 'hexes') : undefined}
  places={[place]}
>
  <p class="soft">Tap a hex to add it, and again to take it away. The rules were made for 60 to 100 hexes.</p>
  <Notes {place} shown={place.children} />
  <Choice label="Draw" options={tools} bind:value={tool} />
  <HexPicker
    board={file.board}
    picked={file.city?.hexes ?? []}
    extras={(hex) => ({ road: !!file.city?.roads.includes(hex), hall: file.city?.hall === hex })}
    onpick={draw}
  />
  {#if file.city}
    <Fields places={place.children.filter(({ key }) => !typed.some((it) => it.key === key))} />
    <Fold title="Its hexes by number" plain places={typed}><Fields places={typed} /></Fold>
    <button class="button danger" onclick={clear}>Clear the city</button>
  {/if}
</Fold>
