<script lang="ts">
  import type { PlaytestSummary } from '../../api/wire';
  import Chart from '../../parts/Chart.svelte';
  import Bars from './Bars.svelte';

  /** Findings wait for the last game, since one that comes and goes would mislead. */
  const { summary, isFinal, isStale }: { summary: PlaytestSummary; isFinal: boolean; isStale: boolean } =
    $props();
  const { tables, findings, wins, rounds, losses, endings, notes } = $derived(summary);
</script>

<div class="findings" aria-live="polite">
  {#each isFinal ? findings : [] as finding, index (index)}<p>{finding}</p>{/each}
</div>
<div class={['gallery', { isStale }]}>
  <Bars
    title="Wins"
    note="The true figure is very likely within its thin line."
    figures={wins}
    {tables}
    shares
  />
  <Bars title="Losses" note="Figures dead or wounded, in an average game." figures={losses} {tables} />
  <Bars title="Length" note="In an average game." figures={[rounds]} {tables} />
  <Chart chart={endings} />
</div>
<p class="soft">{notes.join(' ')}</p>

<style>
  .findings {
    display: grid;
    gap: 0.2rem;
  }
  .findings:not(:has(p)) {
    position: absolute;
  }
  p:first-child {
    font: 600 1.35rem/1.15 var(--display);
  }
  .isStale {
    filter: grayscale(1);
  }
</style>
