<!-- Every game's ground from above: a plan or hexes, under the game's own counters and marks. North is up. -->
<script lang="ts" generics="Hex extends Cell">
  import type { Snippet } from 'svelte';
  import type { Plan } from '../api/wire';
  import { extentOf, HEX, type Cell, type Extent } from './hexes';
  import { provideLens } from './lens';
  import PlanLayer, { type Laid, type Owner } from './PlanLayer.svelte';
  import TableEdge from './scenery/TableEdge.svelte';

  interface Props {
    /** With none, the board is an ornament. */
    label?: string;
    /** If there is neither a plan nor hexes to fit. */
    extent?: Extent;
    plan?: Plan;
    /** Whose the plan's zones are. With none, it shows only its terrain, and fills its box. */
    sides?: Owner[];
    laid?: Laid;
    /** The address of the table's photo, over which the terrain is only outlined. */
    photo?: string;
    /** Quarter turns clockwise, about the origin. `extent` is of the turned board. */
    turn?: number;
    /** The length on the table of one pixel of a label or a counter. */
    pixel?: number;
    hexes?: Hex[];
    chosen?: string;
    onpick?: (id: string) => unknown;
    /** Its size, and `--edge`, `--grid`, `--hover` and `--fade` for its hexes. Svelte’s own `--x` props break the CSP. */
    style?: string;
    /** What is in one hex, drawn about its centre. */
    inHex?: Snippet<[Hex]>;
    /** What lies over the whole board. It takes no tap. */
    children?: Snippet;
  }
  const {
    label,
    extent,
    plan,
    sides,
    laid,
    photo,
    turn = 0,
    pixel,
    hexes = [],
    chosen,
    onpick,
    style,
    inHex,
    children,
  }: Props = $props();
  provideLens({
    get pixel() {
      return pixel ?? Math.max(plan?.width ?? 1, plan?.depth ?? 1) / 380;
    },
    get turn() {
      return turn;
    },
  });

  function onkeydown(event: KeyboardEvent, id: string): void {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    onpick?.(id);
  }
</script>

<svg
  class={{ plan: plan && !extent }}
  {style}
  viewBox={(extent ?? (plan ? [0, 0, plan.width, plan.depth] : extentOf(hexes))).join(' ')}
  preserveAspectRatio={plan && !sides && !extent ? 'xMidYMid slice' : undefined}
  role={hexes.some(({ words }) => words) ? 'group' : 'img'}
  aria-label={label}
  aria-hidden={!label}
>
  {#if plan}
    <g transform="rotate({90 * turn})">
      {#if extent}<TableEdge {plan} />{/if}
      <PlanLayer {plan} {sides} {laid} {photo} />
    </g>
  {/if}
  {#each hexes as hex (hex.id)}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it is a button whenever it has one) -->
    <g
      transform="translate({hex.centre})"
      role={onpick ? 'button' : hex.words && 'img'}
      tabindex={onpick && 0}
      aria-label={hex.words}
      aria-current={hex.id === chosen || undefined}
      onclick={() => onpick?.(hex.id)}
      onkeydown={(event) => onkeydown(event, hex.id)}
    >
      <path d={HEX} style:--fill={hex.id === chosen ? 'var(--brass)' : hex.fill} />
      {@render inHex?.(hex)}
    </g>
  {/each}
  {#if children}<g transform="rotate({90 * turn})" pointer-events="none" aria-hidden="true">
      {@render children()}
    </g>{/if}
</svg>

<style>
  svg {
    display: block;
    flex: var(--map-flex, none);
    width: 100%;
    height: 100%;
    min-height: 0;
    max-height: var(--map-height, none);
    font-family: var(--display);
    font-weight: 600;
    text-anchor: middle;
    -webkit-user-select: none;
    user-select: none;
  }
  .plan {
    max-height: 30rem;
  }
  path {
    fill: var(--fill);
    stroke: var(--edge);
    stroke-width: var(--grid, 2);
    transition: fill var(--fade, 0s);
  }
  [role='button'] {
    outline: none;
    cursor: pointer;
  }
  [role='button']:hover > path {
    fill: var(--hover, var(--fill));
  }
  [role='button']:focus-visible > path {
    fill: var(--brass);
  }
</style>
