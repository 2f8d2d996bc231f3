<script lang="ts">
  import type { SideView } from '../../../api/wire';
  import Stepper from '../../../parts/Stepper.svelte';
  import TextForm from '../../../parts/TextForm.svelte';
  import Toggle from '../../../parts/Toggle.svelte';
  import { latest } from '../../../shell/latest.svelte';
  import { usePlay } from '../play.svelte';

  const { side }: { side: SideView } = $props();
  const play = usePlay();
  const id = $derived(side.id);
  const book = latest(() => play.battle.ask({ type: 'rules' }));
  // Of two equal cards, the first is the one still held.
  const cards = $derived(
    side.full_hand.map((card, index) => {
      const equalsIn = (cards: number[]): number => cards.filter((other) => other === card).length;
      return { card, held: equalsIn(side.full_hand.slice(0, index)) < equalsIn(side.hand) };
    }),
  );

  function toggle(card: number, held: boolean): Promise<boolean> {
    const cards = held ? side.hand.toSpliced(side.hand.indexOf(card), 1) : [...side.hand, card];
    return play.correct({ type: 'hand', side: id, cards });
  }

  function give(select: HTMLSelectElement): void {
    void play.correct({
      type: 'special',
      side: id,
      card: select.value === 'none' ? null : Number(select.value),
    });
    // The choice is a secret, so it does not stay on screen.
    select.value = '';
  }
</script>

<section class="panel stack" data-colour={side.colour} aria-label={side.name}>
  <TextForm
    label="Side"
    value={side.name}
    action="Rename"
    onsubmit={(name) => play.correct({ type: 'side_name', side: id, name })}
  />
  <fieldset>
    <legend class="label">Cards in hand</legend>
    <div class="row wrap">
      {#each cards as { card, held }, index (index)}
        <button class="button" aria-pressed={held} onclick={() => toggle(card, held)}>{card}</button>
      {/each}
    </div>
  </fieldset>
  <select aria-label="Give a special command" onchange={(event) => give(event.currentTarget)}>
    <option value="" disabled selected>Give a special command…</option>
    {#each book.value?.cards ?? [] as card (card.id)}<option value={card.id}>{card.name}</option>{/each}
    <option value="none">None</option>
  </select>
  <Stepper
    label="Extra points"
    value={side.bonus}
    onchange={(points) => play.correct({ type: 'bonus', side: id, points })}
  />
  <Toggle
    label="Beaten"
    on={side.beaten}
    onchange={(beaten) => play.correct({ type: 'beaten', side: id, beaten })}
  />
</section>

<style>
  section {
    border-top: 4px solid var(--colour);
  }
  legend {
    margin-bottom: 0.25rem;
  }
</style>
