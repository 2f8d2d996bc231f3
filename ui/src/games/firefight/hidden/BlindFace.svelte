<script lang="ts">
  // In place of a row of figures: the back of a counter.
</script>

<svg viewBox="0 0 44 24" aria-hidden="true">
  <rect x="1" y="2" width="42" height="20" rx="10" />
  <path d="M18.5 9.5a3.5 3.2 0 115.3 2.7c-1.3.8-1.8 1.2-1.8 2.3M22 18h.01" />
</svg>

<style>
  svg {
    display: block;
    height: calc(var(--figure) * 1.25);
    fill: none;
    stroke: var(--colour, currentColor);
    stroke-linecap: round;
    stroke-width: 2.2;
  }
  rect {
    fill: color-mix(in srgb, var(--colour, currentColor) 14%, transparent);
    stroke-dasharray: 3.2 3;
    stroke-width: 1.4;
  }
</style>
