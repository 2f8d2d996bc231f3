<script lang="ts">
  import type { ReportTable } from '../api/wire';

  const { table }: { table: ReportTable } = $props();
</script>

<table class="tile">
  <caption class="label">{table.title}</caption>
  <thead>
    <tr>
      {#each table.head as text (text)}<th>{text}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each table.rows as row, index (index)}<tr>
        {#each row as text, column (column)}<td>{text}</td>{/each}
      </tr>{/each}
  </tbody>
</table>

<style>
  table {
    align-self: start;
    width: 100%;
    border-collapse: collapse;
    font-size: min(0.95rem, 3.7vw);
  }
  caption {
    padding-bottom: 0.2rem;
    text-align: left;
  }
  th,
  td {
    padding: 0.25rem min(0.5rem, 1.2vw);
    text-align: left;
  }
  td {
    border-top: 1px solid var(--line);
  }
  /* Names can be in either, and a long one must not squeeze the other to a letter a line. */
  td:first-child,
  td:nth-child(5) {
    min-width: 4.75rem;
    overflow-wrap: anywhere;
  }
</style>
