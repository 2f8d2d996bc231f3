<!-- What a superior or the umpire sees of a team. -->
<script lang="ts">
  import type { TeamView } from '../../../api/wire';
  import { isEmpty, useHall } from '../hall.svelte';

  const { team }: { team: TeamView } = $props();
  const hall = useHall();
</script>

<span class="soft">
  Holds {hall.inWords(team.stock)}.
  {#if team.orders.length > 0 || team.locked}
    <b>{team.locked ? 'Locked' : 'Draft'}:</b>
    {team.orders.map(({ text }) => text).join('; ') || 'no orders'}.
  {/if}
  {#if !isEmpty(team.short)}<b class="wrong">Short of {hall.inWords(team.short)}.</b>{/if}
</span>

<style>
  span {
    display: block;
  }
</style>
