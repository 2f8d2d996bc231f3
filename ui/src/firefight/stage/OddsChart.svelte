<script lang="ts">
  import { percent } from '../words';

  /** Element k of `chances` is the chance of exactly k. */
  const { chances, of }: { chances: number[]; of: string } = $props();
  const MOST_BARS = 11;
  const tallest = $derived(Math.max(...chances));
  const bars = $derived.by(() => {
    const first = Math.max(
      0,
      Math.min(chances.indexOf(tallest) - (MOST_BARS >> 1), chances.length - MOST_BARS),
    );
    return chances.map((chance, count) => ({ chance, count })).slice(first, first + MOST_BARS);
  });
</script>

<div
  class="chart"
  role="img"
  aria-label="Chances of {of}: {bars.map(({ count, chance }) => `${count}, ${percent(chance)}`).join('; ')}"
>
  {#each bars as { chance, count } (count)}
    <div class={['column', { none: count === 0 }]}>
      <div class="room">
        <div class="bar" style:height="{(chance / tallest) * 100}%"><span>{percent(chance)}</span></div>
      </div>
      <b>{count}</b>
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
    font-size: 0.75rem;
    line-height: 1.2;
    text-align: center;
  }
  .column {
    display: grid;
    flex: 0 1 3rem;
    grid-template-rows: 1fr auto;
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
