<!-- Hexes that can be tapped, with damage, rubble and panic each told by shape as well as colour. -->
<script lang="ts">
  import type { HexTerrain, HexView } from '../../../api/wire';
  import Board from '../../../board/Board.svelte';
  import { centreOf, HEX } from '../../../board/hexes';
  import type { Piece } from './pieces';
  import { roadways } from './roads';

  interface Props {
    hexes: HexView[];
    /** The counters in a hex. */
    pieces?: (hex: string) => Piece[];
    onpick?: (hex: string) => unknown;
    chosen?: string;
    height?: string;
  }
  const { hexes, pieces = () => [], onpick, chosen, height = '100%' }: Props = $props();
  const drawings: Partial<Record<HexTerrain, string>> = {
    town: 'M-72-20h30v34h-30zM36 2h36v26H36zM-40 36h28v34h-28zM10 42h32v26H10z',
    rubble:
      'M-70 10l20-25 15 30zM-30 60l20-30 25 30zM30 20l25-30 15 35zM-20 10l15-25 20 20zM25 60l10-20 15 20z',
    crater: 'M-62 0A62 62 0 1062 0 62 62 0 10-62 0z',
  };
  const cells = $derived(
    hexes.map((hex) => ({
      id: hex.label,
      centre: centreOf(hex.x, hex.y),
      fill: fill(hex),
      words: onpick && words(hex),
      hex,
    })),
  );
  const roads = $derived(roadways(hexes));
  /** Half of the way to each neighbour. A road that goes nowhere is a dot. */
  const roadsOf = (hex: HexView): string =>
    roads
      .get(hex.label)
      ?.map(([x, y]) => `M0 0L${x / 2} ${y / 2}`)
      .join('') || 'M-10 0h20';

  function fill({ panic, terrain, damaged }: HexView): string {
    if (panic) return '#f2c48a';
    if (terrain === 'rubble' || terrain === 'crater') return '#a29a8c';
    return damaged ? '#c2b195' : terrain === 'clear' ? '#c5cfa8' : '#d8d2c2';
  }

  function words(hex: HexView): string {
    const ground = [hex.hall && 'City Hall', hex.damaged && 'damaged', hex.terrain !== 'town' && hex.terrain];
    const mood = [hex.panic && 'in panic', hex.pacified && 'pacified'];
    return [hex.label, ...ground, ...mood, ...pieces(hex.label).map(({ name }) => name)]
      .filter(Boolean)
      .join(', ');
  }
</script>

<Board
  label="Plan of the city"
  hexes={cells}
  {chosen}
  {onpick}
  style="height: {height}; --edge: #7d755f; --grid: 4"
>
  {#snippet inHex({ hex })}
    {const here = $derived(pieces(hex.label))}
    {#if drawings[hex.terrain]}<path fill="#0003" d={drawings[hex.terrain]} />{/if}
    {#if hex.road}<path class="road" d={roadsOf(hex)} />{/if}
    {#if hex.damaged}<path class="crack" d="M-85 20l40-25 20 40 35-45 20 40 50-25" />{/if}
    {#if hex.hall}<path class="hall" d="M-45-10L0-40l45 30v50h-90z" />{/if}
    {#if hex.panic || hex.pacified}
      <path class={hex.panic ? 'alarm' : 'pacified'} d={HEX} transform="scale(0.88)" />
      {#if hex.panic}<text class="cry" x="-62" y="16">!</text>{/if}
    {/if}
    <text y="-47">{hex.label.slice(-4)}</text>
    {#each here.slice(0, 2) as { mark, colour }, at (at)}
      <g data-colour={colour} transform="translate({here.length > 1 ? at * 72 - 36 : 0} 17)">
        <rect x="-35" y="-35" width="70" height="70" rx="12" />
        <text class="mark" y="17">{at === 1 && here.length > 2 ? `+${here.length - 1}` : mark}</text>
      </g>
    {/each}
  {/snippet}
</Board>

<style>
  .road,
  .crack,
  .alarm,
  .pacified {
    fill: none;
    stroke: #faf6ea;
    stroke-width: 17;
  }
  .crack {
    stroke: #4a3a28;
    stroke-width: 7;
  }
  .alarm,
  .pacified {
    stroke: #b3401c;
    stroke-width: 12;
  }
  .pacified {
    stroke: #2f6b2c;
    stroke-dasharray: 20 15;
  }
  .hall {
    fill: var(--brass);
    stroke: #20261f;
    stroke-width: 6;
  }
  rect {
    fill: var(--colour);
    stroke: var(--on-colour);
    stroke-width: 4;
  }
  text {
    fill: #20261f;
    font-size: 40px;
    text-rendering: geometricPrecision;
  }
  .cry {
    fill: #8f2a10;
    font-size: 70px;
  }
  .mark {
    fill: var(--on-colour);
    font-size: 50px;
  }
</style>
