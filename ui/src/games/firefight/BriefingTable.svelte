<script lang="ts">
  import type { Briefing } from '../../api/wire';
  import Icon from '../../parts/Icon.svelte';
  import Board from '../../board/Board.svelte';
  import { count } from '../../parts/names';

  const { briefing }: { briefing: Briefing } = $props();
</script>

{#if briefing.table || briefing.objectives.length > 0 || briefing.people}
  <section class="panel stack" aria-label="The table">
    {#if briefing.table}
      <h2 class="label">The table: {briefing.table_size}</h2>
      <figure>
        <Board label="Plan of the table" plan={briefing.table} sides={briefing.sides} />
        <figcaption class="soft">North is up. Each square is one step, {briefing.step}.</figcaption>
      </figure>
      {#each briefing.table.notes ?? [] as note, index (index)}<p>{note}</p>{/each}
    {/if}
    <ul>
      {#each briefing.objectives as { name, points }, index (index)}
        <li class="row"><Icon name="flag" /><b class="grow">{name}</b>{count(points, 'point')}</li>
      {/each}
      {#each briefing.people ?? [] as text, index (index)}<li>{text}</li>{/each}
    </ul>
  </section>
{/if}

<style>
  figcaption {
    margin-top: 0.2rem;
    text-align: center;
  }
  li {
    padding: 0.3rem 0;
    border-top: 1px solid var(--line);
  }
</style>
