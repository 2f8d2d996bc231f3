<script lang="ts">
  import type { DieMark } from '../api/wire';

  /** With no `face`, a die that has yet to be entered. */
  const { sides, face, mark = 'plain' }: { sides: number; face?: number | string; mark?: DieMark } = $props();
  const SQUARE =
    'M6.5 2h11A4.5 4.5 0 0122 6.5v11a4.5 4.5 0 01-4.5 4.5h-11A4.5 4.5 0 012 17.5v-11A4.5 4.5 0 016.5 2z';
  const DIAMOND = 'M12 1l11 8.5v5L12 23 1 14.5v-5z';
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
  <svg viewBox="0 0 24 24" aria-hidden="true"><path d={sides === 6 ? SQUARE : DIAMOND} /></svg>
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
