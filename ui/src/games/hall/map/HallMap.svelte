<script lang="ts">
  import type { Arrow, HallBoard, HallBriefing, HallHex, UnitId } from '../../../api/wire';
  import Board from '../../../board/Board.svelte';
  import { HEX } from '../../../board/hexes';
  import { present } from '../../../parts/present';
  import ArrowMark from './ArrowMark.svelte';
  import Counter from './Counter.svelte';
  import { arrowEnds, centres, counterPlaces, describe } from './places';

  interface Props {
    briefing: HallBriefing;
    board: HallBoard;
    arrows?: Arrow[];
    /** Hexes to pick from. */
    lit?: HallHex[];
    chosen?: UnitId;
    onpick?: (hex: HallHex) => unknown;
  }
  const { briefing, board, arrows = [], lit = [], chosen, onpick }: Props = $props();
  const id = $props.id();
  const at = $derived(centres(briefing));
  const hexes = $derived(
    briefing.hexes.map(({ hex, terrain }) => {
      const place = briefing.sites.findIndex((it) => it.hex === hex);
      const [site, name] = [board.sites[place], briefing.sites[place]?.name ?? ''];
      const open = `var(--${terrain})`;
      const fill = !site ? open : site.state === 'damaged' ? 'var(--warn-ground)' : 'var(--surface)';
      return {
        id: hex,
        centre: present(at[hex]),
        fill,
        words: describe(briefing, board, hex),
        terrain,
        site,
        name,
      };
    }),
  );
</script>

<Board label="Map" {hexes} {onpick} style="height: auto; --hover: var(--brass); --fade: 0.5s">
  {#snippet inHex({ id: hex, terrain, site, name })}
    {#if terrain === 'sea'}<path class="wave" d="M-45 45q11-12 22 0t23 0 22 0 23 0" />{/if}
    {#if site}
      {const colour = $derived(site.holder === null ? 'grey' : briefing.sides[site.holder]?.[1])}
      {#if site.state === 'destroyed'}<path d={HEX} fill="url(#{id})" />{/if}
      <path class="holder" data-colour={colour} d={HEX} transform="scale(0.93)" />
      {#if site.state === 'damaged'}
        <path class="crack" d="M-74-30l16 20-12 12 16 24M74-30l-16 20 12 12-16 24" />
      {/if}
      <text y="62" textLength={name.length > 9 ? 118 : undefined} lengthAdjust="spacingAndGlyphs">
        {name}
      </text>
    {/if}
    <text class="hex" y="-52">{hex}</text>
    {#if board.mobs.includes(hex)}
      <path class="mob" d={HEX} transform="scale(0.8)" />
      <text y="-22">Mob</text>
    {/if}
  {/snippet}
  <pattern {id} width="18" height="18" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
    <rect width="5" height="18" fill="var(--line)" />
  </pattern>
  {#each lit as hex (hex)}<path class="lit" d={HEX} transform="translate({at[hex]}) scale(0.95)" />{/each}
  {#each counterPlaces(briefing, board) as { unit, centre, scale } (unit)}
    <Counter {briefing} {unit} now={present(board.units[unit])} {centre} {scale} chosen={unit === chosen} />
  {/each}
  {#each arrows as arrow, index (`${index} ${arrow.from} ${arrow.to}`)}
    <ArrowMark
      {...arrowEnds(briefing, board, arrow)}
      colour={present(briefing.sides[arrow.side])[1]}
      hostile={arrow.hostile}
    />
  {/each}
</Board>

<style>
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
  .lit {
    fill: color-mix(in srgb, var(--brass) 30%, transparent);
    stroke: var(--warn);
    stroke-width: 7;
    stroke-dasharray: 20 10;
  }
</style>
