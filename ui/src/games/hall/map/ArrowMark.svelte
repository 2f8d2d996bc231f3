<!-- An attack is solid and a move is dashed. What comes from off the map is a ring round its target. -->
<script lang="ts">
  import type { Colour } from '../../../api/wire';
  import type { Point } from '../../../board/hexes';

  interface Props {
    from?: Point;
    to: Point;
    colour: Colour;
    hostile: boolean;
    /** On its tail, in place of a counter that has moved on. */
    label?: string;
  }
  const { from, to, colour, hostile, label }: Props = $props();
  const TAIL = 42;
  const [across, down] = $derived(from ? [to[0] - from[0], to[1] - from[1]] : [0, 0]);
  const length = $derived(Math.hypot(across, down));
  const end = $derived(length - TAIL);
</script>

<g data-colour={colour} class={{ hostile }}>
  {#if from && end > 0}
    <g transform="translate({from}) rotate({(Math.atan2(down, across) * 180) / Math.PI})">
      <path class="shaft" d="M{TAIL} 0H{end - 30}" />
      <path class="head" d="M{end} 0l-42-27v54z" />
    </g>
    {#if label}
      <g
        class="tag"
        transform="translate({from[0] + (across * TAIL) / length} {from[1] + (down * TAIL) / length})"
      >
        <circle r="25" />
        <text y="10" textLength={label.length > 2 ? 40 : undefined} lengthAdjust="spacingAndGlyphs">
          {label}
        </text>
      </g>
    {/if}
  {:else}
    <g transform="translate({to})">
      <circle class="shaft" r="62" />
      {#if hostile}<path class="shaft" d="M0-80v30M0 80V50M-80 0h30M80 0H50" />{/if}
    </g>
  {/if}
</g>

<style>
  .shaft {
    fill: none;
    stroke: var(--colour);
    stroke-width: 9;
    stroke-dasharray: 18 10;
  }
  .hostile .shaft {
    stroke-dasharray: none;
  }
  .hostile path.shaft {
    stroke-width: 16;
  }
  .tag circle {
    fill: var(--surface);
    stroke: var(--colour);
    stroke-width: 5;
  }
  text {
    fill: var(--colour);
    font-size: 30px;
  }
  .head {
    fill: var(--colour);
    stroke: var(--surface);
    stroke-width: 3;
  }
</style>
