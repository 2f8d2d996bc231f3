<script lang="ts">
  import { saveText } from '../../../api/files';
  import Chart from '../../../parts/Chart.svelte';
  import Icon from '../../../parts/Icon.svelte';
  import ReportTable from '../../../report/ReportTable.svelte';
  import { latest } from '../../../shell/latest.svelte';
  import { attempt } from '../../../shell/notices.svelte';
  import { useHall } from '../hall.svelte';
  import Replay from './Replay.svelte';

  const hall = useHall();
  const step = $derived(hall.battle.now.step);
  const report = latest(() => (void step, hall.ask({ type: 'debrief' })));
</script>

{#if report.value}
  {const { headline, summary, charts, tables, questions } = $derived(report.value)}
  <section
    class="panel row wrap verdict"
    data-colour={hall.colour(hall.view.verdict?.winner ?? null)}
    aria-label="Result"
  >
    <div class="words">
      <h2>{headline}</h2>
      <p>{summary}</p>
    </div>
    <button
      class="button"
      onclick={() => attempt(saveText({ type: 'export_report', battle: hall.battle.now.id }))}
    >
      <Icon name="export" />Export the debrief
    </button>
  </section>
  <div class="gallery" style:--narrowest="20rem">
    {#each charts as chart (chart.title)}<Chart {chart} />{/each}
  </div>
  {#if hall.view.published > 0}<Replay />{/if}
  <div class="gallery" style:--narrowest="20rem">
    {#each tables as table (table.title)}<ReportTable {table} />{/each}
  </div>
  <p class="panel"><b>Ask each team.</b> {questions.join(' ')}</p>
{/if}

<style>
  .verdict {
    border-left: 8px solid var(--colour);
  }
  .words {
    flex: 1 1 14rem;
  }
  h2 {
    color: var(--colour);
    font-size: 2.4em;
  }
</style>
