<!-- Hexes that can be tapped, with damage, rubble and panic each told by shape as well as colour. -->
<script lang="ts">
  import type { Colour, HexView } from '../../../api/wire';
  import { COLUMN, HEXAGON, ROW } from '../shapes';
  import { roadways } from './roads';

  interface Props {
    hexes: HexView[];
    /** The counters in a hex. */
    pieces?: (hex: string) => { name: string; mark: string; colour: Colour }[];
    ontap?: (hex: string) => unknown;
    chosen?: string;
  }
  const { hexes, pieces = () => [], ontap, chosen }: Props = $props();
  const middle = ({ x, y }: HexView): [number, number] => [x * COLUMN, y * ROW];
  const box = $derived.by(() => {
    const [xs, ys] = [hexes.map((hex) => hex.x * COLUMN), hexes.map((hex) => hex.y * ROW)];
    const [left, top] = [Math.min(...xs) - 1.05, Math.min(...ys) - 0.92];
    return `${left} ${top} ${Math.max(...xs) + 1.05 - left} ${Math.max(...ys) + 0.92 - top}`;
  });
  const roads = $derived(roadways(hexes));
  /** Half of the way to each neighbour. A road that goes nowhere is a dot. */
  const roadsOf = (hex: HexView): string =>
    roads
      .get(hex.label)
      ?.map(([x, y]) => `M0 0L${x / 2} ${y / 2}`)
      .join('') || 'M-.1 0h.2';

  function words(hex: HexView): string {
    const ground = [hex.hall && 'City Hall', hex.damaged && 'damaged', hex.terrain !== 'town' && hex.terrain];
    const mood = [hex.panic && 'in panic', hex.pacified && 'pacified'];
    return [hex.label, ...ground, ...mood, ...pieces(hex.label).map(({ name }) => name)]
      .filter(Boolean)
      .join(', ');
  }
</script>

<svg viewBox={box} role={ontap ? 'group' : 'img'} aria-label="Plan of the city">
  {#each hexes as hex (hex.label)}
    {const here = $derived(pieces(hex.label))}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it has one only as a button) -->
    <g
      class={[hex.terrain, { damaged: hex.damaged, panic: hex.panic, chosen: hex.label === chosen }]}
      transform="translate({middle(hex).join(' ')})"
      role={ontap && 'button'}
      tabindex={ontap && 0}
      aria-label={ontap && words(hex)}
      aria-current={hex.label === chosen || undefined}
      onclick={() => ontap?.(hex.label)}
      onkeydown={({ key }) => (key === 'Enter' || key === ' ') && ontap?.(hex.label)}
    >
      <path class="ground" d={HEXAGON} />
      {#if hex.terrain === 'town'}
        <path
          class="blocks"
          d="M-.72 -.2h.3v.34h-.3zM.36 .02h.36v.26h-.36zM-.4 .36h.28v.34h-.28zM.1 .42h.32v.26H.1z"
        />
      {:else if hex.terrain === 'rubble'}
        <path
          class="blocks"
          d="M-.7 .1l.2-.25.15.3zM-.3 .6l.2-.3.25.3zM.3 .2l.25-.3.15.35zM-.2 .1l.15-.25.2.2zM.25 .6l.1-.2.15.2z"
        />
      {:else if hex.terrain === 'crater'}<circle class="blocks" r="0.62" />{/if}
      {#if hex.road}<path class="road" d={roadsOf(hex)} />{/if}
      {#if hex.damaged}<path class="crack" d="M-.85 .2l.4-.25.2.4.35-.45.2.4.5-.25" />{/if}
      {#if hex.hall}<path class="hall" d="M-.45 -.1L0 -.4l.45 .3v.5h-.9z" />{/if}
      {#if hex.panic || hex.pacified}
        <path class={hex.panic ? 'alarm' : 'pacified'} d={HEXAGON} transform="scale(0.88)" />
        {#if hex.panic}<text class="cry" x="-0.62" y="0.16">!</text>{/if}
      {/if}
      <text y="-0.47">{hex.label.slice(-4)}</text>
      {#each here.slice(0, 2) as { mark, colour }, at (at)}
        <g data-colour={colour} transform="translate({here.length > 1 ? at * 0.72 - 0.36 : 0} 0.17)">
          <rect x="-0.35" y="-0.35" width="0.7" height="0.7" rx="0.12" />
          <text class="mark" y="0.17">{at === 1 && here.length > 2 ? `+${here.length - 1}` : mark}</text>
        </g>
      {/each}
    </g>
  {/each}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
    min-height: 0;
  }
  [role='button'] {
    cursor: pointer;
    outline: none;
  }
  .ground {
    fill: #d8d2c2;
    stroke: #7d755f;
    stroke-width: 0.04;
  }
  :focus-visible .ground {
    fill: var(--brass);
  }
  .clear .ground {
    fill: #c5cfa8;
  }
  .damaged .ground {
    fill: #c2b195;
  }
  :is(.rubble, .crater) .ground {
    fill: #a29a8c;
  }
  .panic .ground {
    fill: #f2c48a;
  }
  .chosen .ground {
    fill: var(--brass);
  }
  .blocks {
    fill: #0003;
  }
  .road,
  .crack,
  .alarm,
  .pacified {
    fill: none;
    stroke: #faf6ea;
    stroke-width: 0.17;
  }
  .crack {
    stroke: #4a3a28;
    stroke-width: 0.07;
  }
  .alarm,
  .pacified {
    stroke: #b3401c;
    stroke-width: 0.12;
  }
  .pacified {
    stroke: #2f6b2c;
    stroke-dasharray: 0.2 0.15;
  }
  .hall {
    fill: var(--brass);
    stroke: #20261f;
    stroke-width: 0.06;
  }
  rect {
    fill: var(--colour);
    stroke: var(--on-colour);
    stroke-width: 0.04;
  }
  text {
    fill: #20261f;
    font: 600 0.4px var(--display);
    text-anchor: middle;
    text-rendering: geometricPrecision;
  }
  .cry {
    fill: #8f2a10;
    font-size: 0.7px;
  }
  .mark {
    fill: var(--on-colour);
    font-size: 0.5px;
  }
</style>
