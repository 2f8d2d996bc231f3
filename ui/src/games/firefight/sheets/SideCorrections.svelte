<script lang="ts">
  import type { CardId, SideView } from '../../../api/wire';
  import Select from '../../../parts/Select.svelte';
  import Stepper from '../../../parts/Stepper.svelte';
  import TextForm from '../../../parts/TextForm.svelte';
  import Toggle from '../../../parts/Toggle.svelte';
  import { latest } from '../../../shell/latest.svelte';
  import { usePlay } from '../play.svelte';

  const { side }: { side: SideView } = $props();
  const play = usePlay();
  const id = $derived(side.id);
  const book = latest(() => play.battle.ask({ type: 'rules' }));
  const specials: [CardId | 'none', string][] = $derived([
    ...(book.value?.cards ?? []).map(({ id, name }): [CardId, string] => [id, name]),
    ['none', 'None'],
  ]);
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
</script>

<section class="panel stack" data-colour={side.colour} aria-label={side.name}>
  <TextForm
    label="Side"
    value={side.name}
    action="Rename"
    onsubmit={(name) => play.correct({ type: 'side_name', side: id, name })}
  />
  {#if play.view.activation.system === 'hand'}
    <fieldset>
      <legend class="label">Cards in hand</legend>
      <div class="row wrap">
        {#each cards as { card, held }, index (index)}
          <button class="button" aria-pressed={held} onclick={() => toggle(card, held)}>{card}</button>
        {/each}
      </div>
    </fieldset>
  {:else}
    <Stepper
      label="Activations spent this round"
      least={0}
      value={play.view.activation.spent[id] ?? 0}
      onchange={(spent) => play.correct({ type: 'activations_spent', side: id, spent })}
    />
  {/if}
  <Select
    label="Give a special command"
    bare
    prompt="Give a special command…"
    options={specials}
    onchange={(it) => play.correct({ type: 'special', side: id, card: it === 'none' ? null : it })}
  />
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
