<!-- The special commands: how many of each, and new ones. -->
<script lang="ts">
  import type { Card } from '../../api/wire';
  import Icon from '../../parts/Icon.svelte';
  import { count, uniqueId, unusedName } from '../../parts/names';
  import Stepper from '../../parts/Stepper.svelte';
  import { copyOf, useCatalogue } from '../catalogue';
  import Entry from '../Entry.svelte';
  import Section from '../Section.svelte';
  import CardSheet from './CardSheet.svelte';
  import { nobody, type Cast } from './effects';

  const { cards, cast = nobody }: { cards: Record<string, Card>; cast?: Cast } = $props();
  const { new_card, most_copies } = useCatalogue();
  let open = $state<string>();
  const size = $derived(Object.values(cards).reduce((sum, { copies }) => sum + copies, 0));

  function add(): void {
    const names = Object.values(cards).map(({ name }) => name);
    const id = uniqueId('card');
    cards[id] = { ...copyOf(new_card), name: unusedName('New card', names) };
    open = id;
  }
</script>

<Section title="Special deck" note={count(size, 'card')}>
  <ul>
    {#each Object.entries(cards) as [id, card] (id)}
      <Entry
        name={card.name || id}
        detail={card.copies === 0 ? 'left out' : undefined}
        onclick={() => (open = id)}
      >
        <Stepper
          label="Copies of {card.name || id}"
          bare
          least={0}
          most={most_copies}
          bind:value={card.copies}
        />
      </Entry>
    {/each}
  </ul>
  <button class="button" onclick={add}><Icon name="pencil" />Write a card</button>
</Section>

{#each Object.entries(cards).filter(([id]) => id === open) as [id, card] (id)}
  <CardSheet {id} {card} {cards} {cast} onclose={() => (open = undefined)} />
{/each}
