<!-- The battle so far, as this seat may know it. -->
<script lang="ts">
  import { call } from '../api/client';
  import { saveText } from '../api/files';
  import type { GameKind, ReportFormat } from '../api/wire';
  import Chart from '../parts/Chart.svelte';
  import Icon from '../parts/Icon.svelte';
  import Sheet from '../parts/Sheet.svelte';
  import { latest } from '../shell/latest.svelte';
  import { attempt, messageOf } from '../shell/notices.svelte';
  import Replay from './Replay.svelte';
  import ReportTable from './ReportTable.svelte';

  const { battle, game, onclose }: { battle: number; game: GameKind; onclose: () => void } = $props();
  const id = $derived(battle);
  const asked = latest(() => call('report', { type: 'report', battle: id }));
  const save = (format: ReportFormat): Promise<unknown> =>
    attempt(saveText({ type: 'export_report', battle, format }));
</script>

<Sheet title="Battle report" wide {onclose}>
  {#if asked.error}
    <p role="alert">{messageOf(asked.error)}</p>
  {:else if asked.value}
    {const { report } = $derived(asked.value)}
    <div>
      <h3>{report.headline}</h3>
      <p>{report.summary}</p>
    </div>
    {#if report.chapters.length > 0}<Replay {report} {game} />{/if}
    <div class="gallery">
      {#each report.charts as chart (chart.title)}<Chart {chart} />{/each}
      {#each report.tables.filter(({ rows }) => rows.length > 0) as table, index (index)}<ReportTable
          {table}
        />{/each}
    </div>
  {/if}
  {#snippet footer()}
    <div class="row">
      <button class="button grow" onclick={() => save('html')}><Icon name="export" />As a page</button>
      <button class="button grow" onclick={() => save('markdown')}><Icon name="export" />For a forum</button>
    </div>
  {/snippet}
</Sheet>

<style>
  h3 {
    font-size: 1.9rem;
  }
</style>
