<!-- The solo opponent's latest order on the map: an arrow for its move, and a ringed line for its shot. -->
<script lang="ts">
  import type { Colour, Sketch } from '../../../api/wire';
  import type { Point } from '../../../board/hexes';
  import { useLens } from '../../../board/lens';
  import { apart, bearing, disc, line, towards } from '../../../board/scenery/drawing';
  import Tracks from '../map/Tracks.svelte';

  interface Props {
    sketch: Sketch;
    /** Where its counter is shown, since a player may have moved it. */
    end?: Point;
    colour: Colour;
  }
  const { sketch, end, colour }: Props = $props();
  const lens = useLens();
  /** In pixels. The tip and the line of fire stop short of a counter, so as not to hide it. */
  const [CLEAR, HEAD, RING] = [11, 12, 18];
  const arrow = $derived.by(() => {
    const goal = end ?? sketch.path.at(-1);
    if (!goal || sketch.path.length < 2) return undefined;
    const [start, ...corners] = sketch.path.slice(0, -1) as [Point, ...Point[]];
    const way = [start, ...corners.filter((it) => apart(it, goal) > (CLEAR + HEAD) * lens.pixel)];
    const last = way.at(-1) ?? start;
    const back = bearing(goal, last);
    const tip = towards(goal, back, CLEAR * lens.pixel);
    const barb = (turn: number): Point => towards(tip, back + turn, HEAD * lens.pixel);
    const neck = towards(tip, back, 0.7 * HEAD * lens.pixel);
    return {
      shaft: apart(last, goal) > apart(neck, goal) ? line([...way, neck]) : '',
      head: `${line([barb(0.55), tip, barb(-0.55)])}z`,
      start,
    };
  });
</script>

<g data-colour={colour} data-order={sketch.unit}>
  {#if sketch.aim}
    {const [from, to] = $derived(sketch.aim)}
    {#if apart(from, to) > (CLEAR + RING) * lens.pixel}
      <Tracks
        from={towards(from, bearing(from, to), CLEAR * lens.pixel)}
        to={towards(to, bearing(to, from), RING * lens.pixel)}
        {colour}
        shot
      />
    {/if}
    <g class="aim">
      <path class="edge" d={disc(to, RING * lens.pixel)} stroke-width={5 * lens.pixel} />
      <path d={disc(to, RING * lens.pixel)} stroke-width={2.8 * lens.pixel} />
    </g>
  {/if}
  {#if arrow}
    <g class="arrow">
      <path class="edge" d={arrow.shaft} stroke-width={7.5 * lens.pixel} />
      {#if arrow.shaft}<path
          class="solid"
          d={disc(arrow.start, 4 * lens.pixel)}
          stroke-width={1.5 * lens.pixel}
        />{/if}
      <path class="solid" d={arrow.head} stroke-width={1.5 * lens.pixel} />
      <path d={arrow.shaft} stroke-width={4.5 * lens.pixel} />
    </g>
  {/if}
</g>

<style>
  path {
    fill: none;
    stroke: var(--colour);
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .edge,
  .solid {
    stroke: var(--on-colour);
  }
  .solid {
    fill: var(--colour);
  }
</style>
