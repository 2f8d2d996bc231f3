<!-- The teams that this one trades with, its hand, and the teams under it. -->
<script lang="ts">
  import type { Desk, LinkView, TeamView } from '../../../api/wire';
  import { isEmpty, nothing, useHall } from '../hall.svelte';
  import Scouts from './Scouts.svelte';
  import StockSheet from './StockSheet.svelte';
  import TeamOrders from './TeamOrders.svelte';

  const { team, desk }: { team: TeamView; desk: Desk } = $props();
  const hall = useHall();
  const parent = $derived(hall.team(team.id).parent);
  const rank = (link: LinkView): number =>
    link.team === parent ? 2 : hall.isUnder(link.team, team.id) ? 0 : 1;
  const links = $derived(desk.links.toSorted((a, b) => rank(a) - rank(b)));
  const below = $derived(hall.view.teams.filter(({ id }) => hall.isUnder(id, team.id)));
  const further = $derived(below.filter(({ id }) => hall.team(id).parent !== team.id));
  let dealing = $state.raw<{ link: LinkView; asks: boolean }>();
</script>

{#if !isEmpty(desk.income)}<p class="soft">This turn’s income: {hall.inWords(desk.income)}.</p>{/if}
{#each links as link (link.team)}
  {const { name, colour } = $derived(hall.team(link.team))}
  {const seen = $derived(below.find(({ id }) => id === link.team))}
  <section class="tile link" data-colour={colour} aria-label={name}>
    <div class="row">
      <h3 class="grow">
        {name}<span class="label">{['Under you', 'Liaison', 'Over you'][rank(link)]}</span>
      </h3>
      {#if desk.may_pass}
        <button class="button" onclick={() => (dealing = { link, asks: true })}>Ask</button>
        <button
          class="button"
          disabled={isEmpty(desk.free)}
          onclick={() => (dealing = { link, asks: false })}
        >
          Pass
        </button>
      {/if}
    </div>
    {#if seen}<TeamOrders team={seen} />{/if}
    {#each [['Sent', link.sent], ['Received', link.received], ['You ask for', link.we_ask]] as const as [what, stock] (what)}
      {#if !isEmpty(stock)}<p class="soft">{what} {hall.inWords(stock)}.</p>{/if}
    {/each}
    {#if !isEmpty(link.they_ask)}
      <div class="row request">
        <b class="grow">Asks for {hall.inWords(link.they_ask)}</b>
        {#if desk.may_pass && !isEmpty(link.can_grant)}
          <button
            class="button"
            aria-pressed="true"
            onclick={() => hall.act(team.id, { type: 'pass', to: link.team, stock: link.can_grant })}
          >
            Send {hall.inWords(link.can_grant)}
          </button>
        {/if}
      </div>
    {/if}
  </section>
{/each}
<Scouts {team} {desk} />
{#if team.stock.cards.length > 0}
  <h3 class="label">Your cards</h3>
  <ul class="hand">
    {#each team.stock.cards as card, index (index)}
      <li><b class="display">{hall.briefing.cards[card]?.name}</b>{hall.briefing.cards[card]?.text}</li>
    {/each}
  </ul>
{/if}
{#if further.length > 0}<h3 class="label">Further down the chain</h3>{/if}
{#each further as it (it.id)}
  <div class="tile link" data-colour={hall.team(it.id).colour}>
    <h3>{hall.team(it.id).name}</h3>
    <TeamOrders team={it} />
  </div>
{/each}

{#if dealing && desk.may_pass}
  {const { link, asks } = $derived(dealing)}
  <StockSheet
    title="{asks ? 'Ask' : 'Pass to'} {hall.team(link.team).name}"
    action={asks ? 'Ask' : 'Pass'}
    start={asks ? link.we_ask : nothing()}
    most={asks ? undefined : desk.free}
    onsave={(stock) =>
      hall.act(
        team.id,
        asks ? { type: 'ask', of: link.team, stock } : { type: 'pass', to: link.team, stock },
      )}
    onclose={() => (dealing = undefined)}
  />
{/if}

<style>
  .link {
    padding: 0.35rem 0.4rem 0.35rem 0.6rem;
    border-left: 5px solid var(--colour);
  }
  .link h3 {
    color: var(--colour);
    font-size: 1.25rem;
  }
  h3 span {
    display: block;
    font-size: 0.75rem;
  }
  .link .row {
    gap: 0.3rem;
  }
  .request {
    margin-top: 0.3rem;
    padding: 0.25rem 0.25rem 0.25rem 0.5rem;
    border-radius: var(--radius);
    background: var(--warn-ground);
    line-height: 1.15;
  }
  .hand {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(9rem, 1fr));
    gap: 0.5rem;
  }
  .hand li {
    min-height: 7rem;
    padding: 0 0.5rem 0.5rem;
    border: 2px solid var(--colour);
    border-radius: var(--radius);
    background: var(--paper);
    box-shadow: var(--shadow);
    color: var(--on-paper);
    font-size: 0.88rem;
    overflow: hidden;
  }
  .hand b {
    display: block;
    margin: 0 -0.5rem 0.4rem;
    padding: 0.3rem 0.5rem;
    background: var(--colour);
    color: var(--on-colour);
    font-size: 1.15rem;
  }
</style>
