<!-- One element and no drawing, since a shot brings up dozens at once. -->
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

<b
  class={[
    sides === 6 ? 'square' : 'diamond',
    mark,
    { empty: face === undefined, long: String(face).length > 2 },
  ]}
  role="img"
  aria-label="{face ?? ''}{meanings[mark]},"
>
  {face}
</b>

<style>
  b {
    --size: var(--die, 1.45rem);
    --face: var(--surface);
    --rim: 1px solid var(--edge);
    display: inline-block;
    flex: none;
    width: var(--size);
    height: var(--size);
    font: 600 calc(0.6 * var(--size)) / var(--size) var(--display);
    text-align: center;
    white-space: nowrap;
    vertical-align: middle;
  }
  .long {
    font-size: calc(0.48 * var(--size));
  }
  .square,
  .diamond::before {
    border: var(--rim);
    background: var(--face);
  }
  .square {
    width: calc(0.88 * var(--size));
    height: calc(0.88 * var(--size));
    margin: calc(0.06 * var(--size));
    border-radius: 24%;
    line-height: calc(0.88 * var(--size) - 2px);
  }
  .diamond {
    position: relative;
    z-index: 0;
  }
  .diamond::before {
    content: '';
    position: absolute;
    inset: 13%;
    z-index: -1;
    border-radius: 16%;
    transform: rotate(45deg);
  }
  .empty {
    --face: none;
    --rim: 1px dashed var(--edge);
  }
  .miss {
    --face: none;
    --rim: 1px solid var(--line);
    color: var(--soft);
  }
  .hit,
  .kill {
    --face: var(--ink);
    --rim: 1px solid var(--face);
    color: var(--ground);
  }
  .kill {
    --face: var(--danger);
    color: var(--on-colour);
  }
  .wound {
    --face: var(--warn-ground);
    --rim: 1px solid var(--warn);
  }
</style>
