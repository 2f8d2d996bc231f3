<!-- The published turns and the announcements. -->
<script lang="ts">
  import Stepper from '../../parts/Stepper.svelte';
  import { useHall } from './hall.svelte';
  import Outcome from './Outcome.svelte';

  const hall = useHall();
  const published = $derived(hall.view.published);
  let number = $derived(published);
  const turn = hall.follow(() => number);
</script>

{#if published > 1}<Stepper label="Turn" bind:value={number} least={1} most={published} />{/if}
{#if turn.value}
  <section class="stack" aria-label="Outcomes">
    {#each turn.value.outcomes as outcome, index (index)}<Outcome {outcome} />{/each}
  </section>
  <details>
    <summary>The orders of turn {turn.value.turn}</summary>
    {#each turn.value.orders as { team, text, rejected }, index (index)}
      <p data-colour={hall.team(team).colour}>
        <b class="tinted">{hall.team(team).name}:</b>
        {text}.{#if rejected}<em>&nbsp;Not taken. {rejected}</em>{/if}
      </p>
    {:else}<p>None was given.</p>{/each}
  </details>
{:else if published === 0}
  <p class="soft">Each turn’s outcomes will be here.</p>
{/if}
{#if hall.view.announcements.length > 0}
  <h2 class="label">Announcements</h2>
  {#each hall.view.announcements as it, index (index)}
    <p data-colour={hall.colour(it.side)}>
      <b class="tinted">Turn {it.turn}{hall.audience(it)}:</b>
      {it.text}
    </p>
  {/each}
{/if}

<style>
  section {
    --gap: 0.4rem;
  }
  em {
    color: var(--danger);
  }
  details p {
    margin-bottom: 0.3rem;
  }
</style>
