<script lang="ts">
  import type { Desk, TeamView } from '../../../api/wire';
  import { useHall } from '../hall.svelte';

  const { team, desk }: { team: TeamView; desk: Desk } = $props();
  const hall = useHall();
  const { units, reconnaissance_ap } = hall.briefing;
</script>

{#if desk.sighting || desk.scouts.length > 0}
  <section class="panel stack" aria-label="Reconnaissance">
    <h3 class="label">Reconnaissance</h3>
    {#if desk.sighting}
      {const { unit, strength, stock } = $derived(desk.sighting)}
      <p><b>{units[unit]?.label}</b> had Strength {strength}, and its team held {hall.inWords(stock)}.</p>
    {:else}
      <p class="soft">See one enemy’s Strength and stocks now, for {reconnaissance_ap} AP.</p>
      <div class="chips">
        {#each desk.scouts as unit (unit)}
          <button class="button" onclick={() => hall.act(team.id, { type: 'reconnoitre', unit })}>
            {units[unit]?.label}
          </button>
        {/each}
      </div>
    {/if}
  </section>
{/if}
