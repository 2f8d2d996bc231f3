<!-- A side's secret is fetched when it asks to see it, and is gone when the sheet closes. -->
<script lang="ts">
  import type { SideId, SpecialView } from '../../../api/wire';
  import Icon from '../../../parts/Icon.svelte';
  import Sheet from '../../../parts/Sheet.svelte';
  import { attempt } from '../../../shell/notices.svelte';
  import { usePlay } from '../play.svelte';
  import RuleButton from '../stage/RuleButton.svelte';
  import SpecialCard from './SpecialCard.svelte';
  import SpecialPlay from './SpecialPlay.svelte';
  import Watchers from './Watchers.svelte';

  /** `reacting` are the sides that may fire from watch. */
  const { sides, reacting = [] }: { sides: SideId[]; reacting?: SideId[] } = $props();
  const play = usePlay();
  const reacts = $derived(play.view.activation.reaction && reacting.length > 0);
  let turned = $state.raw<{ side: SideId; special: SpecialView }>();
  let declared = $state<number>();
  const shown = $derived(
    turned && play.keepsSecretsOf(turned.side)
      ? [turned]
      : sides.map((side) => ({ side, special: play.side(side).special })),
  );

  async function turnOver(side: SideId): Promise<void> {
    const special = (await attempt(play.battle.peek({ side })))?.view.sides[side]?.special;
    if (special) turned = { side, special };
  }
</script>

<svelte:document onvisibilitychange={() => (turned = undefined)} />

<Sheet title={reacts ? 'Interrupt' : 'Special command'} onclose={play.close}>
  {#if reacts}<Watchers sides={reacting} />{/if}
  {#each shown as { side, special } (side)}
    {const { name, colour } = $derived(play.side(side))}
    <section class="stack" data-colour={colour} aria-label={name}>
      {#if special.type === 'none'}
        <p>No special command for {name} now.</p>
      {:else if special.type === 'face_down'}
        <button class="back" onclick={() => turnOver(side)}>
          <span class="stack">
            <Icon name="eye" /><span class="display">{name} only</span> Tap to turn over
          </span>
        </button>
      {:else if special.type === 'face_up'}
        <SpecialCard card={special.card} />
        <p class="note">{special.note}</p>
      {:else}
        {const offer = $derived(special.offers[special.real ? (declared ?? -1) : 0])}
        {#if offer}
          <SpecialCard card={offer.card} />
          <SpecialPlay {side} {offer} />
        {:else}
          <p>Which card did {name} draw?</p>
          {#each special.offers as { card, playable }, index (card.id)}
            <button class="button" disabled={!playable} onclick={() => (declared = index)}>
              {card.name}
            </button>
          {/each}
        {/if}
      {/if}
    </section>
  {/each}
  <div class="row">
    <button class="button grow" onclick={play.close}>Put it away</button>
    <RuleButton rule="specials" />
  </div>
</Sheet>

<style>
  section {
    gap: 0.5rem;
  }
  .back {
    --icon: 2.2rem;
    display: grid;
    place-content: center;
    width: 12rem;
    margin: auto;
    border: 0.5rem solid var(--paper);
    border-radius: 0.9rem;
    aspect-ratio: 5 / 7;
    background:
      repeating-linear-gradient(45deg, #fff2 0 2px, transparent 2px 14px),
      repeating-linear-gradient(-45deg, #fff2 0 2px, transparent 2px 14px), var(--colour);
    box-shadow:
      0 0 0 1px #0003,
      var(--shadow);
  }
  .back > span {
    gap: 0.2rem;
    align-items: center;
    padding: 0.8rem;
    border-radius: 0.5rem;
    background: var(--colour);
    color: var(--on-colour);
  }
  .display {
    font-size: 1.4rem;
  }
  .note {
    font-weight: 600;
    text-align: center;
  }
</style>
