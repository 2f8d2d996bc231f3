<!-- A part of one of the board's maps, with few enough hexes in sight for a finger. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { askScenario } from '../../../api/scenarios';
  import type { Board, HexView } from '../../../api/wire';
  import Choice from '../../../parts/Choice.svelte';
  import { latest } from '../../../shell/latest.svelte';
  import { copyOf } from '../../../workshop/catalogue';
  import CityPlan from '../city/CityPlan.svelte';

  interface Props {
    board: Board;
    /** The labels of the hexes that have been picked. */
    picked: string[];
    /** What else to draw in a hex. */
    extras?: (label: string) => Partial<HexView>;
    onpick: (label: string) => unknown;
  }
  const { board, picked, extras, onpick }: Props = $props();
  const SPAN = 11;
  const moves = { West: [-3, 0], North: [0, -3], South: [0, 3], East: [3, 0] } as const;
  let chosen = $state(
    untrack(() =>
      Math.max(
        0,
        board.maps.findIndex(({ name }) => picked[0]?.startsWith(`${name} `)),
      ),
    ),
  );
  const map = $derived(chosen < board.maps.length ? chosen : 0);
  const blank = latest(() =>
    askScenario<{ hexes: HexView[] }>({ source: { ogre_board: copyOf(board) } }, { type: 'map', map }),
  );
  const all = $derived(blank.value?.hexes ?? []);

  const extent = (hexes: HexView[], axis: 'x' | 'y'): [number, number] => {
    const places = hexes.map((hex) => Math.floor(hex[axis]));
    return [Math.min(...places), Math.max(...places)];
  };
  /** The first column or row in sight, kept on the map. */
  const within = (first: number, axis: 'x' | 'y'): number => {
    const [least, most] = extent(all, axis);
    return Math.max(least, Math.min(first, most - SPAN + 1));
  };
  // It starts on what is drawn, and then stays put while the player draws.
  let corner = $derived.by(() => {
    const drawn = all.filter(({ label }) => untrack(() => picked.includes(label)));
    const first = (axis: 'x' | 'y'): number => {
      const [least, most] = extent(drawn.length > 0 ? drawn : all, axis);
      return within(Math.floor((least + most - SPAN + 1) / 2), axis);
    };
    return { x: first('x'), y: first('y') };
  });
  const hexes = $derived(
    all
      .filter(({ x, y }) => [x - corner.x, y - corner.y].every((along) => along >= 0 && along < SPAN))
      .map((hex) => ({
        ...hex,
        ...(picked.includes(hex.label) && { terrain: 'town' as const }),
        ...extras?.(hex.label),
      })),
  );
</script>

{#if board.maps.length > 1}
  <Choice
    label="On the map"
    options={board.maps.map(({ name }, at) => [at, name] as const)}
    value={map}
    onchange={(it) => (chosen = it)}
  />
{/if}
{#if blank.error}
  <p class="soft">The map cannot be drawn until its figures are mended.</p>
{:else if hexes.length > 0}
  <div><CityPlan {hexes} {onpick} /></div>
  <div class="row" role="group" aria-label="Look further" data-repeats>
    {#each Object.entries(moves) as [way, [east, south]] (way)}
      <button
        class="button grow"
        onclick={() => (corner = { x: within(corner.x + east, 'x'), y: within(corner.y + south, 'y') })}
      >
        {way}
      </button>
    {/each}
  </div>
{/if}
