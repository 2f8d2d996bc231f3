<script lang="ts">
  import type { Chance } from '../../../api/wire';
  import { percent } from '../../../parts/numbers';

  /** A list of numbers has the chance of exactly k at element k. */
  const { bars: given, of = '' }: { bars: number[] | Chance[]; of?: string } = $props();
  const MOST_BARS = 11;
  const all = $derived(
    given.map((bar, count) =>
      typeof bar === 'number'
        ? { of: String(count), chance: bar, none: count === 0 }
        : { ...bar, none: bar.harm === 'nothing' },
    ),
  );
  const tallest = $derived(Math.max(...all.map(({ chance }) => chance)));
  const bars = $derived.by(() => {
    const peak = all.findIndex(({ chance }) => chance === tallest);
    const first = Math.max(0, Math.min(peak - (MOST_BARS >> 1), all.length - MOST_BARS));
    return all.slice(first, first + MOST_BARS);
  });
</script>

<div
  class="chart"
  role="img"
  aria-label="Chances, {of}: {bars.map(({ of, chance }) => `${of}, ${percent(chance)}`).join('; ')}"
>
  {#each bars as { chance, of: outcome, none } (outcome)}
    <div class={['column', { none, named: !of }]}>
      <div class="room">
        <div class="bar" style:height="{(chance / tallest) * 100}%"><span>{percent(chance)}</span></div>
      </div>
      <b>{outcome}</b>
    </div>
  {/each}
  <span class="of">{of}</span>
</div>

<style>
  .chart {
    display: flex;
    flex: 1 0 3.8rem;
    gap: 2px;
    justify-content: center;
    max-height: 11rem;
    margin-top: auto;
    font-size: min(0.75rem, 3.4vw);
    line-height: 1.2;
    text-align: center;
  }
  .column {
    display: grid;
    flex: 0 1 3rem;
    grid-template-rows: 1fr auto;
  }
  .named {
    flex-basis: 5.5rem;
    grid-template-rows: 1fr 2.4em;
  }
  .room {
    position: relative;
    margin-top: 1.2em;
    border-bottom: 1px solid var(--edge);
  }
  .bar {
    position: absolute;
    inset: auto 0 0;
    border-radius: 3px 3px 0 0;
    background: var(--colour);
    transition: height 0.12s;
  }
  .none .bar {
    background: var(--edge);
  }
  .bar span {
    position: absolute;
    inset: auto -4px 100%;
    white-space: nowrap;
  }
  .of {
    flex: none;
    align-self: end;
    color: var(--soft);
  }
</style>
