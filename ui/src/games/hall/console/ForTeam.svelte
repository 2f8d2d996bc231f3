<!-- The umpire at a team's desk, for a team that has no phone. -->
<script lang="ts">
  import type { TeamView } from '../../../api/wire';
  import IconButton from '../../../parts/IconButton.svelte';
  import { useHall } from '../hall.svelte';
  import StockSheet from '../team/StockSheet.svelte';
  import TeamDesk from '../team/TeamDesk.svelte';
  import { present } from '../../../parts/present';

  const { team, onclose }: { team: TeamView; onclose: () => void } = $props();
  const hall = useHall();
  let setting = $state(false);
</script>

<div data-colour={hall.team(team.id).colour}>
  {#key team.id}
    <TeamDesk {team} desk={present(team.desk)}>
      <IconButton icon="back" label="Back to the map" onclick={onclose} />
      <IconButton icon="pencil" label="Override its stocks" onclick={() => (setting = true)} />
    </TeamDesk>
  {/key}
</div>
{#if setting}
  <!-- It starts afresh if the team passes or receives meanwhile, or Set would undo that. -->
  {#key JSON.stringify(team.stock)}
    <StockSheet
      title="Stocks of {hall.team(team.id).name}"
      action="Set"
      start={team.stock}
      onsave={(stock) =>
        hall.battle.tell({ type: 'correct', correction: { type: 'stock', team: team.id, stock } })}
      onclose={() => (setting = false)}
    />
  {/key}
{/if}

<style>
  div {
    display: flex;
    flex-direction: column;
    min-height: 0;
  }
</style>
