<script lang="ts">
  const { rows, label }: { rows: string[]; label: string } = $props();
  const QUIET = 4;
  const size = $derived(rows.length + 2 * QUIET);
  const path = $derived(
    rows
      .flatMap((row, y) =>
        [...row.matchAll(/#+/g)].map(
          (run) => `M${run.index + QUIET} ${y + QUIET}h${run[0].length}v1h-${run[0].length}z`,
        ),
      )
      .join(''),
  );
</script>

<svg viewBox="0 0 {size} {size}" role="img" aria-label={label} shape-rendering="crispEdges">
  <path d={path} />
</svg>

<style>
  /* Dark on white in either theme, which every camera reads. */
  svg {
    display: block;
    width: min(100%, 17rem, 38dvh);
    border-radius: var(--radius);
    background: #fff;
    fill: #000;
  }
</style>
