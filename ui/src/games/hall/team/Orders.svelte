<!-- Pick what is to act, and tap a hex. -->
<script lang="ts">
  import type { Desk, HallHex, HallOffer, TeamView } from '../../../api/wire';
  import IconButton from '../../../parts/IconButton.svelte';
  import { latest } from '../../../shell/latest.svelte';
  import { attempt } from '../../../shell/notices.svelte';
  import { useHall } from '../hall.svelte';
  import { describe } from '../map/places';
  import HallMap from '../map/HallMap.svelte';
  import OrderSheet from './OrderSheet.svelte';

  const { team, desk }: { team: TeamView; desk: Desk } = $props();
  const hall = useHall();
  const { briefing, battle } = hall;
  const { board, choice } = $derived(hall.view);
  let picked = $state<string>();
  const pieces = $derived(desk.may_draft ? desk.pieces : []);
  const piece = $derived((pieces.find(([, it]) => JSON.stringify(it) === picked) ?? pieces[0])?.[1]);
  // As text, so that a view which changes neither asks nothing again.
  const asked = $derived(piece && JSON.stringify([team.id, piece, battle.now.line]));
  const options = latest(async () => {
    const [id, what] = asked ? (JSON.parse(asked) as [number, NonNullable<typeof piece>]) : [];
    return id === undefined || !what ? undefined : hall.ask({ type: 'orders', team: id, piece: what });
  });
  const reach = $derived(piece ? (options.value?.reach ?? []) : []);
  const others = $derived(hall.view.teams.filter((it) => it.id !== team.id && hall.isUnder(it.id, team.id)));
  const arrows = $derived(
    [team, ...others].flatMap(({ orders }) => orders.flatMap(({ arrow }) => arrow ?? [])),
  );
  let said = $state<{ text: string; bad: boolean }>();
  let offered = $state.raw<HallOffer[]>();

  async function take(offers: HallOffer[]): Promise<void> {
    const [only, ...more] = offers;
    said = only?.fault ? { text: only.fault, bad: true } : undefined;
    if (!only || only.fault) return;
    if (more.length > 0 || only.ammo || only.cards.length > 0) offered = offers;
    else await hall.act(team.id, { type: 'draft', order: only.order });
  }

  async function onhex(hex: HallHex): Promise<void> {
    if (hall.canChoose(hex)) return void hall.choose(hex);
    const answer = piece && (await attempt(hall.ask({ type: 'orders', team: team.id, piece, hex })));
    if (answer?.offers.length) await take(answer.offers);
    else said = { text: describe(briefing, board, hex), bad: false };
  }

  async function change({ order }: Pick<HallOffer, 'order'>): Promise<void> {
    const offer = await attempt(hall.ask({ type: 'check', team: team.id, order }));
    if (offer) await take([offer]);
  }

  const verbs: Partial<Record<HallOffer['order']['type'], string>> = { defend: 'Defend', rebuild: 'Rebuild' };
</script>

{#if piece}
  <div class="chips" role="group" aria-label="To order">
    {#each pieces as [name, it], index (index)}
      <button
        class="button"
        aria-pressed={it === piece}
        onclick={() => ([picked, said] = [JSON.stringify(it), undefined])}
      >
        {name}
      </button>
    {/each}
    <span class="grow"></span>
    {#each options.value?.offers ?? [] as offer (offer.text)}
      <button class="button" onclick={() => change(offer)}>
        {offer.order.type === 'inform'
          ? offer.order.lower
            ? 'Lower theirs'
            : 'Raise ours'
          : verbs[offer.order.type]}
      </button>
    {/each}
  </div>
{/if}
<p class={['said', said?.bad ? 'wrong' : 'soft']} role="status">
  {said?.text ??
    (reach.length > 0 ? 'Tap a marked hex to give it an order.' : 'Tap a hex to see what is there.')}
</p>
<div class="map">
  <HallMap
    {briefing}
    {board}
    {arrows}
    lit={choice?.hexes ?? reach}
    chosen={choice?.unit ?? (typeof piece === 'object' && 'unit' in piece ? piece.unit : undefined)}
    onpick={onhex}
  />
</div>
{#if team.orders.length > 0}
  <ul class="stack" aria-label="Our orders">
    {#each team.orders as it, index (index)}
      <li class="row tile">
        <p class="grow">
          <b>{it.text}</b>
          <span class="soft">{hall.inWords({ ...it.cost, cards: [] })}</span>
          {#if it.fault}<span class="wrong">{it.fault}</span>{/if}
        </p>
        {#if desk.may_draft}
          {#if 'cards' in it.order}<IconButton
              icon="pencil"
              label="Change: {it.text}"
              onclick={() => change(it)}
            />{/if}
          <IconButton
            icon="trash"
            label="Withdraw: {it.text}"
            onclick={() => hall.act(team.id, { type: 'withdraw', order: it.order, exact: true })}
          />
        {/if}
      </li>
    {/each}
  </ul>
{/if}
{#if offered && desk.may_draft}<OrderSheet
    {team}
    offers={offered}
    onclose={() => (offered = undefined)}
  />{/if}

<style>
  .said {
    flex: none;
    min-height: 1.2em;
    margin: -0.2rem 0;
    font-size: 0.9rem;
    line-height: 1.15;
  }
  .map {
    --map-height: max(20rem, 100dvh - 24rem);
    margin: 0 -0.35rem;
  }
  ul {
    --gap: 0.3rem;
  }
  li {
    gap: 0;
    min-height: var(--tap);
    padding-left: 0.6rem;
    line-height: 1.15;
  }
  li p {
    padding: 0.3rem 0;
  }
  li span {
    display: block;
  }
</style>
