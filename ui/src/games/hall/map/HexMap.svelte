<script lang="ts">
  import type { Arrow, HallBoard, HallBriefing, HallHex, UnitId } from '../../../api/wire';
  import { present } from '../../../parts/present';
  import ArrowMark from './ArrowMark.svelte';
  import Counter from './Counter.svelte';
  import { arrowEnds, centres, counterPlaces, describe, HEX, SIDE } from './geometry';

  interface Props {
    briefing: HallBriefing;
    board: HallBoard;
    arrows?: Arrow[];
    /** Hexes to pick from. */
    lit?: HallHex[];
    chosen?: UnitId;
    onhex?: (hex: HallHex) => unknown;
  }
  const { briefing, board, arrows = [], lit = [], chosen, onhex }: Props = $props();
  const id = $props.id();
  const at = $derived(centres(briefing));
  const places = $derived(counterPlaces(briefing, board));
  const [width, depth] = $derived(briefing.size.map((it) => it * SIDE + 8));

  function onkeydown(event: KeyboardEvent, hex: HallHex): void {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    onhex?.(hex);
  }
</script>

<svg viewBox="-4 -4 {width} {depth}" role="group" aria-label="Map">
  <pattern {id} width="18" height="18" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
    <rect width="5" height="18" class="hatch" />
  </pattern>
  {#each briefing.hexes as { hex, terrain } (hex)}
    {const place = $derived(briefing.sites.findIndex((it) => it.hex === hex))}
    {const site = $derived(board.sites[place])}
    {const name = $derived(briefing.sites[place]?.name ?? '')}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it is a button whenever it has one) -->
    <g
      class={[terrain, site?.state, { tappable: onhex }]}
      transform="translate({at[hex]})"
      data-colour={site?.holder == null ? 'grey' : briefing.sides[site.holder]?.[1]}
      role={onhex ? 'button' : 'img'}
      tabindex={onhex ? 0 : undefined}
      aria-label={describe(briefing, board, hex)}
      onclick={() => onhex?.(hex)}
      onkeydown={(event) => onkeydown(event, hex)}
    >
      <path class="ground" d={HEX} />
      {#if terrain === 'sea'}<path class="wave" d="M-45 45q11-12 22 0t23 0 22 0 23 0" />{/if}
      {#if site?.state === 'destroyed'}<path d={HEX} fill="url(#{id})" />{/if}
      {#if site}<path class="holder" d={HEX} transform="scale(0.93)" />{/if}
      {#if site?.state === 'damaged'}<path
          class="crack"
          d="M-74-30l16 20-12 12 16 24M74-30l-16 20 12 12-16 24"
        />{/if}
      <text class="hex" y="-52">{hex}</text>
      {#if site}
        <text
          class="site"
          y="62"
          textLength={name.length > 9 ? 118 : undefined}
          lengthAdjust="spacingAndGlyphs"
        >
          {name}
        </text>
      {/if}
      {#if board.mobs.includes(hex)}<path class="mob" d={HEX} transform="scale(0.8)" /><text
          class="site"
          y="-22"
        >
          Mob
        </text>{/if}
    </g>
  {/each}
  <g class="over" aria-hidden="true">
    {#each lit as hex (hex)}<path class="lit" d={HEX} transform="translate({at[hex]}) scale(0.95)" />{/each}
    {#each places as { unit, centre, scale } (unit)}
      <Counter {briefing} {unit} now={present(board.units[unit])} {centre} {scale} chosen={unit === chosen} />
    {/each}
    {#each arrows as arrow, index (`${index} ${arrow.from} ${arrow.to}`)}
      <ArrowMark
        {...arrowEnds(briefing, board, arrow)}
        colour={present(briefing.sides[arrow.side])[1]}
        hostile={arrow.hostile}
      />
    {/each}
  </g>
</svg>

<style>
  svg {
    display: block;
    flex: var(--map-flex, none);
    width: 100%;
    min-height: 0;
    max-height: var(--map-height, none);
    font-family: var(--display);
    font-weight: 600;
    text-anchor: middle;
    -webkit-user-select: none;
    user-select: none;
  }
  .ground {
    fill: color-mix(in srgb, var(--green) 17%, var(--surface));
    stroke: var(--edge);
    stroke-width: 2;
    transition: fill 0.5s;
  }
  .coast .ground {
    fill: color-mix(in srgb, var(--brass) 22%, var(--surface));
  }
  .sea .ground {
    fill: color-mix(in srgb, var(--blue) 26%, var(--surface));
  }
  :is(.ok, .damaged, .destroyed) .ground {
    fill: var(--surface);
  }
  .damaged .ground {
    fill: var(--warn-ground);
  }
  .hatch {
    fill: var(--line);
  }
  .wave,
  .crack,
  .holder,
  .mob {
    fill: none;
    stroke: var(--colour);
    stroke-width: 7;
    stroke-linejoin: round;
  }
  .wave {
    stroke: var(--blue);
    stroke-width: 3;
    opacity: 0.4;
  }
  .crack {
    stroke: var(--warn);
    stroke-width: 5;
  }
  .mob {
    stroke: var(--danger);
    stroke-dasharray: 1 18;
    stroke-linecap: round;
    stroke-width: 13;
  }
  text {
    fill: var(--ink);
    font-size: 31px;
  }
  .hex {
    fill: var(--soft);
  }
  .tappable {
    outline: none;
    cursor: pointer;
  }
  .tappable:focus-visible .ground,
  .tappable:hover .ground {
    fill: var(--brass);
  }
  .over {
    pointer-events: none;
  }
  .lit {
    fill: color-mix(in srgb, var(--brass) 30%, transparent);
    stroke: var(--warn);
    stroke-width: 7;
    stroke-dasharray: 20 10;
  }
</style>
