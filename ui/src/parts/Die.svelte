<script lang="ts">
  import type { DieMark } from '../api/wire';

  /** With no `face`, a die that has yet to be entered. */
  const { sides, face, mark = 'plain' }: { sides: number; face?: number | string; mark?: DieMark } = $props();
  const meanings: Record<DieMark, string> = {
    plain: '',
    miss: '',
    hit: ' succeeds',
    wound: ' wounds',
    kill: ' is bad',
  };
</script>

<span
  class={['die', mark, { empty: face === undefined }]}
  role="img"
  aria-label="{face ?? ''}{meanings[mark]},"
>
  <svg viewBox="0 0 24 24" aria-hidden="true">
    {#if sides === 6}
      <rect x="2" y="2" width="20" height="20" rx="4.5" />
    {:else}
      <path d="M12 1l11 8.5v5L12 23 1 14.5v-5z" />
    {/if}
  </svg>
  <b class={{ long: String(face).length > 2 }}>{face}</b>
</span>

<style>
  .die {
    display: inline-grid;
    flex: none;
    grid-template: 100% / 100%;
    width: var(--die, 1.45rem);
    height: var(--die, 1.45rem);
    --face: var(--surface);
    --rim: var(--edge);
    vertical-align: middle;
  }
  svg {
    grid-area: 1 / 1;
    overflow: visible;
    fill: var(--face);
    stroke: var(--rim);
    stroke-linejoin: round;
  }
  b {
    grid-area: 1 / 1;
    place-self: center;
    font: 600 calc(var(--die, 1.45rem) * 0.6) / 1 var(--display);
  }
  .long {
    scale: 0.8;
  }
  .empty svg {
    fill: none;
    stroke-dasharray: 2 2;
  }
  .miss {
    --face: none;
    --rim: var(--line);
    color: var(--soft);
  }
  .hit,
  .kill {
    --face: var(--ink);
    --rim: var(--face);
    color: var(--ground);
  }
  .kill {
    --face: var(--danger);
    color: var(--on-colour);
  }
  .wound {
    --face: var(--warn-ground);
    --rim: var(--warn);
    stroke-width: 2;
  }
</style>
