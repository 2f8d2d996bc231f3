<!-- Figures side by side, as one drawing with a path for each colour: a phone is slow to lay out a drawing for each. -->
<script lang="ts" module>
  import type { FigureFate, Health, WeaponIcon } from '../../../api/wire';

  export interface FigureLook {
    icon?: WeaponIcon;
    civilian?: boolean;
    leader?: boolean;
    medic?: boolean;
    health?: Health;
    fate?: FigureFate;
    picked?: boolean;
    /** How many it can take, and how many of those it has lost. */
    wounds?: number;
    lost?: number;
  }
</script>

<script lang="ts">
  import { bodies, cross, fates, inPlainClothes, shifted, star, weapons } from './drawings';

  const { figures }: { figures: FigureLook[] } = $props();
  const WIDTH = 20;
  /** More wounds than this are one bar. */
  const MOST_PIPS = 6;

  interface Stroke {
    kind: string;
    d: string;
    width?: number;
  }

  function pips(count: number, of: number): string {
    const each = 16 / of;
    if (of > MOST_PIPS) return `M2 29.6h${each * count}`;
    return `M2 29.6${`h${0.8 * each}m${0.2 * each} 0`.repeat(count)}`;
  }

  function strokesOf(figure: FigureLook): Stroke[] {
    const { icon, civilian, leader, medic, health = 'fit', fate, picked, wounds = 1, lost = 0 } = figure;
    const body = fate ? fates[fate] : civilian && health === 'fit' ? inPlainClothes : bodies[health];
    const strokes: Stroke[] = [{ kind: picked && health === 'dead' ? 'taken' : (fate ?? health), d: body }];
    if (health !== 'fit' || civilian) return strokes;
    if (icon) strokes.push({ kind: 'weapon', ...weapons[icon] });
    if (leader || medic) strokes.push(leader ? { kind: 'star', d: star } : { kind: 'cross', d: cross });
    if (wounds > 1)
      strokes.push(
        { kind: 'lost', d: pips(wounds, wounds) },
        { kind: 'left', d: pips(wounds - lost, wounds) },
      );
    return strokes;
  }

  const strokes = $derived.by(() => {
    const joined: Stroke[] = [];
    for (const [place, figure] of figures.entries()) {
      for (const { kind, d, width } of strokesOf(figure)) {
        const like = joined.find((it) => it.kind === kind && it.width === width);
        if (like) like.d += shifted(d, WIDTH * place);
        else joined.push({ kind, d: shifted(d, WIDTH * place), width });
      }
    }
    return joined;
  });
  const picked = $derived(
    figures.flatMap(({ picked, health }, place) => (picked ? [{ place, health }] : [])),
  );
</script>

<svg viewBox="0 0 {WIDTH * figures.length} 28" style:--count={figures.length} aria-hidden="true">
  {#each picked as { place, health } (place)}
    <rect class={['picked', health]} x={WIDTH * place + 0.75} y="0.75" width="18.5" height="26.5" rx="3" />
  {/each}
  {#each strokes as { kind, d, width }, index (index)}<path class={kind} {d} stroke-width={width} />{/each}
</svg>

<style>
  svg {
    display: block;
    flex: 0 1 auto;
    width: calc(var(--count) * var(--figure, 1rem));
    min-width: calc(var(--count) * 0.45rem);
    fill: var(--colour);
    overflow: visible;
  }
  .weapon {
    fill: none;
    stroke: var(--ink);
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .star {
    fill: var(--brass);
    stroke: var(--warn);
    stroke-width: 0.6;
  }
  .left {
    stroke: var(--good);
    stroke-width: 3;
  }
  .lost {
    stroke: var(--danger);
  }
  .wounded {
    fill: #c4700c;
  }
  .cross,
  .evacuated {
    fill: var(--good);
  }
  .left_behind {
    fill: var(--danger);
  }
  .dead {
    fill: var(--edge);
  }
  .taken {
    fill: var(--on-colour);
  }
  .picked {
    fill: var(--warn-ground);
    stroke: var(--warn);
    stroke-width: 1.5;
  }
  .picked.dead {
    fill: var(--danger);
    stroke: var(--danger);
  }
</style>
