<!-- The Ammo and cards that go with an order, and what it then costs. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { CardId, HallOffer, HallOrder, TeamView, UnitId } from '../../../api/wire';
  import Select from '../../../parts/Select.svelte';
  import Sheet from '../../../parts/Sheet.svelte';
  import Stepper from '../../../parts/Stepper.svelte';
  import Toggle from '../../../parts/Toggle.svelte';
  import { latest } from '../../../shell/latest.svelte';
  import { useHall } from '../hall.svelte';
  import { present } from '../../../parts/present';

  const { team, offers, onclose }: { team: TeamView; offers: HallOffer[]; onclose: () => void } = $props();
  const hall = useHall();
  const [id, first] = untrack(() => [team.id, present(offers[0])] as const);
  let base = $state.raw(first);
  let order: HallOrder = $derived(base.order);
  const checked = latest(() => hall.ask({ type: 'check', team: id, order }));
  const offer = $derived(checked.value ?? base);
  const played = $derived('cards' in order ? order.cards : []);

  function play(card: CardId, against: UnitId | null | undefined): void {
    const cards = [
      ...played.filter((it) => it.card !== card),
      ...(against === undefined ? [] : [{ card, against }]),
    ];
    if ('cards' in order) order = { ...order, cards };
  }

  async function draft(): Promise<void> {
    if (await hall.act(id, { type: 'draft', order })) onclose();
  }
</script>

<Sheet title="Order" colour={hall.team(id).colour} {onclose}>
  {#if offers.length > 1}
    {#each offers as it (it.text)}
      <button class="button" aria-pressed={it === base} onclick={() => (base = it)}>{it.text}</button>
    {/each}
  {/if}
  <h3>{offer.text}</h3>
  {#if base.ammo && 'ammo' in order}
    <Stepper
      label="Ammo"
      hint="Each adds 1. You hold {team.stock.ammo}."
      value={order.ammo}
      least={base.ammo[0]}
      most={base.ammo[1]}
      onchange={(ammo) => 'ammo' in order && (order = { ...order, ammo })}
    />
  {/if}
  {#each offer.cards as [card, attackers] (card)}
    {const { name, text } = $derived(present(hall.briefing.cards[card]))}
    {const mine = $derived(played.find((it) => it.card === card))}
    <Toggle
      label={name}
      hint={text}
      on={mine !== undefined}
      onchange={(on) => play(card, on ? (attackers[0] ?? null) : undefined)}
    />
    {#if mine && attackers.length > 1}
      <Select
        label="{name} against"
        options={attackers.map((unit) => [unit, present(hall.briefing.units[unit]).label])}
        value={mine.against}
        onchange={(unit) => play(card, unit)}
      />
    {/if}
  {/each}
  <p role="status">
    {#if offer.fault}<b class="wrong">{offer.fault}</b>{:else}
      Costs <b>{hall.inWords({ ...offer.cost, cards: [] })}</b>{order.type === 'defend'
        ? ', and only if it is attacked'
        : ''}.
    {/if}
  </p>
  {#snippet footer()}<button class="button primary" disabled={offer.fault !== null} onclick={draft}>
      Draft it
    </button>{/snippet}
</Sheet>

<style>
  h3 {
    font-size: 1.5rem;
  }
</style>
