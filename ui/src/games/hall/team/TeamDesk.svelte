<!-- One team's stocks, orders and supply: on its own phones, or on the umpire's console. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Desk, TeamView } from '../../../api/wire';
  import { plural } from '../../../parts/names';
  import { isEmpty, useHall } from '../hall.svelte';
  import News from '../News.svelte';
  import Tabs from '../Tabs.svelte';
  import Tracks from '../Tracks.svelte';
  import LockBar from './LockBar.svelte';
  import Orders from './Orders.svelte';
  import Supply from './Supply.svelte';

  type Tab = 'orders' | 'supply' | 'news';
  interface Props {
    team: TeamView;
    desk: Desk;
    withNews?: boolean;
    /** Beside its name. */
    children?: Snippet;
  }
  const { team, desk, withNews = false, children }: Props = $props();
  const hall = useHall();
  const phase = $derived(hall.view.phase);
  const asking = $derived(desk.links.filter(({ they_ask }) => !isEmpty(they_ask)).length);
  const tabs: [Tab, string, number?][] = $derived([
    ['orders', 'Orders'],
    ['supply', 'Supply', asking],
    ...(withNews ? [['news', 'News'] as [Tab, string]] : []),
  ]);
  const hasTroops = $derived(hall.briefing.units.some((unit) => unit.team === team.id));
  const isQuartermaster = $derived(desk.links.length > 0 && (!hasTroops || hall.onlySupplies(team.id)));
  const usual: Tab = $derived(
    phase === 'results' && withNews ? 'news' : isQuartermaster && phase !== 'choosing' ? 'supply' : 'orders',
  );
  let tab = $derived(usual);
</script>

<section class="row top" aria-label="Stocks">
  {@render children?.()}
  <h2 class="grow">{hall.team(team.id).name}</h2>
  <p><b class="display">{team.stock.ap}</b> AP</p>
  <p><b class="display">{team.stock.ammo}</b> Ammo</p>
  <p><b class="display">{team.stock.cards.length}</b> {plural(team.stock.cards.length, 'card')}</p>
</section>
<Tabs label="Desk" {tabs} bind:shown={tab} />
{#key `${tab} ${team.id}`}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so a keyboard must reach it) -->
  <div class="body stack scrolls" tabindex="0">
    {#if phase === 'lobby'}<p class="panel"><b>{hall.team(team.id).duty}</b> {hall.view.prompt}</p>{/if}
    {#if tab === 'orders'}
      <Orders {team} {desk} />
    {:else if tab === 'supply'}
      <Supply {team} {desk} />
    {:else}
      <div class="panel"><Tracks board={hall.view.board} /></div>
      <News />
    {/if}
  </div>
{/key}
{#if phase !== 'lobby' && tab === 'orders'}<LockBar {team} {desk} />{/if}

<style>
  .top {
    flex: none;
    padding: 0.25rem 0.6rem;
    background: var(--surface);
  }
  h2 {
    color: var(--colour);
    font-size: 1.3rem;
    line-height: 1;
  }
  .top p {
    display: grid;
    flex: none;
    min-width: 2.2rem;
    color: var(--soft);
    font-size: 0.75rem;
    line-height: 1;
    text-align: center;
  }
  .top b {
    color: var(--ink);
    font-size: 1.6rem;
    line-height: 1;
  }
  .body {
    --gap: 0.5rem;
    flex: 1;
    min-height: 0;
    padding: 0.5rem;
  }
</style>
