<!-- What is left in the bag or the deck. -->
<script lang="ts">
  import { count, listOf } from '../../../parts/names';
  import { usePlay } from '../play.svelte';

  const play = usePlay();
  /** More than this are one piece and a number. */
  const MOST_PIECES = 24;
  const { system, left, end_cards, end_cards_drawn, ending_card } = $derived(play.view.activation);
  const place = $derived(system === 'bag' ? 'Bag' : 'Deck');
  const heaps = $derived(
    [
      ...play.view.sides.map(({ id, name, colour }) => ({
        colour,
        size: left[id] ?? 0,
        words: `${left[id]} for ${name}`,
      })),
      { colour: undefined, size: end_cards, words: count(end_cards, 'end card') },
    ].filter(({ size }) => size > 0),
  );
  const isCrowded = $derived(heaps.reduce((sum, { size }) => sum + size, 0) > MOST_PIECES);
  const warning = $derived(
    end_cards > 0 && end_cards_drawn > 0 && end_cards_drawn + 1 === ending_card
      ? 'The next end card ends the round.'
      : '',
  );
</script>

{#if system === 'bag' || system === 'cards'}
  <p
    class={system}
    role="img"
    aria-label="{place}: {listOf(heaps.map(({ words }) => words)) || 'empty'}. {warning}"
  >
    <span class="label">{place}</span>
    {#each heaps as { colour, size }, index (index)}
      <span class={['heap', { end: !colour }]} data-colour={colour}>
        {#each { length: isCrowded ? 1 : size }}<i></i>{/each}<b>{size}{colour ? '' : ' end'}</b>
      </span>
    {:else}
      <span class="soft">empty</span>
    {/each}
    {#if warning}<b class="warning">{warning}</b>{/if}
  </p>
{/if}

<style>
  p,
  .heap {
    display: flex;
    align-items: center;
  }
  p {
    flex-wrap: wrap;
    gap: 0 0.5rem;
    padding-bottom: 0.25rem;
    font-size: 0.85rem;
    line-height: 1.2;
  }
  .heap {
    color: var(--colour);
  }
  .end {
    --colour: var(--ink);
  }
  i {
    flex: none;
    width: 0.85em;
    height: 0.85em;
    margin-right: -0.28em;
    border-radius: 50%;
    background: var(--colour);
    box-shadow: 0 0 0 1px var(--surface);
  }
  .cards i {
    width: 0.65em;
    height: 0.95em;
    border-radius: 2px;
  }
  .heap b {
    margin-left: 0.5em;
  }
  .warning {
    color: var(--warn);
  }
  @media (min-width: 700px) and (min-height: 600px) {
    p {
      font-size: 1.1rem;
    }
  }
</style>
