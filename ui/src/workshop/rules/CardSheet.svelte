<script lang="ts">
  import { limits, type Card } from '../../api/wire';
  import Choice from '../../parts/Choice.svelte';
  import Icon from '../../parts/Icon.svelte';
  import Sheet from '../../parts/Sheet.svelte';
  import Stepper from '../../parts/Stepper.svelte';
  import TextField from '../../parts/TextField.svelte';
  import { copyOf, useCatalogue } from '../catalogue';
  import NameField from '../NameField.svelte';
  import { removeKey } from '../removal';
  import Ticks from '../Ticks.svelte';
  import EffectList from './EffectList.svelte';
  import { kindOf, type Cast } from './effects';

  interface Props {
    id: string;
    card: Card;
    cards: Record<string, Card>;
    cast: Cast;
    onclose: () => void;
  }
  const { id, card, cards, cast, onclose }: Props = $props();
  const { standard, effects } = useCatalogue();
  const usual = $derived(standard.cards[id]);

  /** A card names units exactly when an effect needs some. */
  function mendTargets(): void {
    const whose = card.effects.map((effect) => kindOf(effect, effects)?.targets).find(Boolean);
    card.targets = whose ? (card.targets ?? { whose, most: 1 }) : null;
  }

  function remove(): void {
    removeKey(cards, id);
    onclose();
  }
</script>

<Sheet title={card.name || id} {onclose}>
  <NameField bind:value={card.name} />
  <TextField
    label="Its story, or all of a card that is only text"
    lines={2}
    longest={limits.card_text}
    bind:value={card.text}
  />
  <EffectList effects={card.effects} {cast} onchange={mendTargets} />
  {#if card.targets}
    {const targets = $derived(card.targets)}
    <Choice
      label="Played on"
      options={{ own: 'Own units', enemy: 'Enemy units', any: 'Any' }}
      bind:value={targets.whose}
    />
    <Stepper label="Units, at most" least={1} bind:value={targets.most} />
  {/if}
  {#if cast.sides.length > 0}
    <fieldset>
      <legend class="label">Only in the deck of</legend>
      <Ticks options={cast.sides} ticked={card.sides} />
    </fieldset>
  {/if}
  {#if !usual}
    <button class="button danger" onclick={remove}><Icon name="trash" />Remove</button>
  {:else}
    <button class="button" onclick={() => Object.assign(card, copyOf(usual))}>
      <Icon name="undo" />Back to the standard card
    </button>
  {/if}
  {#snippet footer()}<button class="button primary" onclick={onclose}>Done</button>{/snippet}
</Sheet>
