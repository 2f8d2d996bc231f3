<!-- What is being drawn, the chosen piece's corners, and a mark on each piece that has a warning. -->
<script lang="ts">
  import { useLens } from '../../../board/lens';
  import { line, polygon } from '../../../board/scenery/drawing';
  import Upright from '../../../board/Upright.svelte';
  import { centreOf, cornersOf, drawn, isLine, jointsOf, ringOf } from './shapes';
  import type { Sketch } from './sketch.svelte';

  const { sketch, warned }: { sketch: Sketch; warned: number[] } = $props();
  const lens = useLens();
  const drawing = $derived(sketch.task?.type === 'draw' ? sketch.task : undefined);
  const piece = $derived(sketch.ghost ?? sketch.chosen?.piece);
  const corners = $derived(piece ? cornersOf(piece) : (drawing?.points ?? []));
  const d = $derived.by(() => {
    if (piece) return (isLine(piece) ? line : polygon)(corners);
    if (drawing?.shape !== 'rectangle' || corners.length < 2) return line(corners);
    return polygon(ringOf(drawn(drawing.kind, 'rectangle', corners)));
  });
  /** A tap on this one finishes the piece. */
  const last = $derived(sketch.canFinish && (drawing?.shape === 'outline' ? 0 : corners.length - 1));
</script>

{#each sketch.plan.terrain.filter((it, index) => warned.includes(index) && cornersOf(it).length > 0) as faulty (faulty)}
  {const [x, y] = $derived(centreOf(faulty))}
  <Upright at={[Math.min(sketch.plan.width, Math.max(0, x)), Math.min(sketch.plan.depth, Math.max(0, y))]}>
    <path class="held" d="M0-12l12 21h-24z" />
    <path class="dark" d="M0-4v6m0 2v2" stroke-width="2.5" />
  </Upright>
{/each}
<path class="dark" {d} stroke-width={4.5 * lens.pixel} />
<path class="light" {d} stroke-width={2 * lens.pixel} />
{#each piece ? jointsOf(piece) : [] as at, index (index)}
  <Upright {at}><circle r="3" /></Upright>
{/each}
{#each corners as at, index (index)}
  {const held = $derived(index === sketch.chosen?.holding || index === last)}
  <Upright {at}><circle class={{ held }} r={held ? 9 : 6} /></Upright>
{/each}

<style>
  .dark,
  .light {
    fill: none;
    stroke: #20261f;
    stroke-linejoin: round;
  }
  .light {
    stroke: #fffbea;
  }
  circle,
  .held {
    fill: #fffbea;
    stroke: #20261f;
    stroke-width: 1.5;
  }
  .held {
    fill: #ffd35c;
  }
</style>
