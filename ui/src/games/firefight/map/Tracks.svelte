<!-- The way that a unit has moved, or its line of fire. -->
<script lang="ts">
  import type { Colour } from '../../../api/wire';
  import type { Point } from '../../../board/hexes';
  import { useLens } from '../../../board/lens';
  import { disc, line } from '../../../board/scenery/drawing';

  interface Props {
    from: Point;
    to: Point;
    /** The corners on the way. */
    by?: Point[];
    colour: Colour;
    shot?: boolean;
  }
  const { from, to, by = [], colour, shot = false }: Props = $props();
  const lens = useLens();
  const d = $derived(line([from, ...by, to]));
  const dashes = $derived((shot ? [8, 6] : [0.1, 6]).map((length) => length * lens.pixel).join(' '));
</script>

<g data-colour={colour} stroke-dasharray={dashes}>
  <path class="edge" {d} stroke-width={5 * lens.pixel} />
  <path {d} stroke-width={2.8 * lens.pixel} />
  {#if !shot}<path class="start" d={disc(from, 3.5 * lens.pixel)} stroke-width={1.2 * lens.pixel} />{/if}
</g>

<style>
  path {
    fill: none;
    stroke: var(--colour);
    stroke-linecap: round;
  }
  .edge,
  .start {
    stroke: var(--on-colour);
  }
  .start {
    fill: var(--colour);
    stroke-dasharray: none;
  }
</style>
