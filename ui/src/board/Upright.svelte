<!-- What stands at a point, drawn in pixels: the same size at any zoom, and upright however the board is turned. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Point } from './hexes';
  import { useLens } from './lens';

  const { at, children }: { at: Point; children: Snippet } = $props();
  const lens = useLens();
</script>

<g transform="translate({at}) rotate({-90 * lens.turn}) scale({lens.pixel})">{@render children()}</g>
