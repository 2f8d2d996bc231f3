<!-- What the orders cost, and the one thing to do about them. -->
<script lang="ts">
  import type { Desk, TeamView } from '../../../api/wire';
  import { isEmpty, useHall } from '../hall.svelte';
  import { present } from '../../../parts/present';

  const { team, desk }: { team: TeamView; desk: Desk } = $props();
  const hall = useHall();
  const isOpen = $derived(desk.may_pass || desk.may_draft || ['plan', 'orders'].includes(hall.view.phase));
  const supplier = $derived(desk.links.find((it) => it.team === hall.team(team.id).parent) ?? desk.links[0]);
  const isShort = $derived(!isEmpty(team.short));
  const hasAsked = $derived(JSON.stringify(supplier?.we_ask) === JSON.stringify(team.short));
  const drafted = $derived(
    team.orders.length === 1 ? present(team.orders[0]).text : `${team.orders.length || 'No'} orders`,
  );
</script>

<section class="row" aria-label="Lock">
  <p class="grow" role="status">
    {#if !isOpen}
      {hall.view.prompt}
    {:else}
      <b>{team.locked ? 'Locked: ' : ''}{drafted}</b>
      <span class="soft">
        {#if team.orders.length > 0}Costs {hall.inWords({ ...team.cost, cards: [] })}.{/if}
        {#if isShort}<b class="wrong">Short of {hall.inWords(team.short)}.</b>{/if}
      </span>
    {/if}
  </p>
  {#if team.locked && desk.may_lock}
    <button class="button" onclick={() => hall.act(team.id, { type: 'unlock' })}>Unlock</button>
  {:else if isShort && supplier && desk.may_pass}
    <button
      class="button primary"
      disabled={hasAsked}
      onclick={() => hall.act(team.id, { type: 'ask', of: supplier.team, stock: team.short })}
    >
      {hasAsked ? 'Asked' : 'Ask for it'}
    </button>
  {:else if desk.may_lock}
    <button
      class="button primary"
      disabled={isShort}
      onclick={() => hall.act(team.id, { type: 'lock', seen: team.orders.map(({ order }) => order) })}
    >
      Lock
    </button>
  {/if}
</section>

<style>
  section {
    flex: none;
    min-height: 3.6rem;
    padding: 0.35rem 0.5rem max(0.35rem, env(safe-area-inset-bottom)) 0.7rem;
    border-top: 1px solid var(--line);
    background: var(--surface);
    line-height: 1.15;
  }
  span {
    display: block;
  }
  button {
    flex: none;
    min-width: 6rem;
  }
</style>
