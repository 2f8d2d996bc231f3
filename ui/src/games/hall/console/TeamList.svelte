<!-- Who has not ordered yet, and what every team holds. -->
<script lang="ts">
  import type { TeamId } from '../../../api/wire';
  import { useHosting } from '../../../host/hosting.svelte';
  import Icon from '../../../parts/Icon.svelte';
  import { useHall } from '../hall.svelte';
  import TeamOrders from '../team/TeamOrders.svelte';

  const { waiting, picked, onpick }: { waiting: TeamId[]; picked?: TeamId; onpick: (team: TeamId) => void } =
    $props();
  const hall = useHall();
  const hosting = useHosting();
  const groups = $derived([
    ['Not locked yet', hall.view.teams.filter(({ id }) => waiting.includes(id))],
    [
      waiting.length > 0 ? 'Locked, or nothing to order' : 'Teams',
      hall.view.teams.filter(({ id }) => !waiting.includes(id)),
    ],
  ] as const);
</script>

{#each groups.filter(([, teams]) => teams.length > 0) as [title, teams] (title)}
  <section aria-label={title}>
    <h2 class="label">{title} · {teams.length}</h2>
    {#each teams as team (team.id)}
      {const { name, colour, side } = $derived(hall.team(team.id))}
      {const phones = $derived(hosting?.phonesOf(team.id, side).filter(({ connected }) => connected).length)}
      <button
        class="tile"
        data-colour={colour}
        aria-pressed={team.id === picked}
        onclick={() => onpick(team.id)}
      >
        <span class="row">
          <b class="grow clip tinted">{name}</b>
          {#if team.locked}<Icon name="lock" />{/if}
          {#if phones === 0}<span class="soft none">no phone</span>{:else if phones}<span class="row phones">
              <Icon name="phone" />{phones}
            </span>{/if}
        </span>
        <TeamOrders {team} />
      </button>
    {/each}
  </section>
{/each}

<style>
  section {
    display: grid;
    gap: 0.25rem;
    margin-bottom: 0.8rem;
  }
  button {
    --icon: 1rem;
    min-height: var(--tap);
    padding: 0.2rem 0.4rem;
    border-left: 5px solid var(--colour);
    line-height: 1.15;
    text-align: left;
  }
  [aria-pressed='true'] {
    box-shadow: 0 0 0 2px var(--colour);
  }
  .phones,
  .none {
    flex: none;
    gap: 0;
    font-size: 0.8rem;
  }
</style>
