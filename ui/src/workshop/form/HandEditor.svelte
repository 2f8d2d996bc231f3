<!-- The values of an activation hand, as the cards themselves. -->
<script lang="ts">
  import IconButton from '../../parts/IconButton.svelte';

  interface Props {
    label: string;
    hand: number[];
    bounds: { least: number; most: number; longest: number };
    onchange: (hand: number[]) => unknown;
  }
  const { label, hand, bounds, onchange }: Props = $props();

  /** A card turned down past the least leaves the hand. */
  function turn(index: number, by: number): void {
    onchange(
      hand.map((value, at) => (at === index ? value + by : value)).filter((value) => value >= bounds.least),
    );
  }
</script>

<fieldset>
  <legend class="label">{label}</legend>
  <div class="row wrap">
    {#each hand as value, index (index)}
      {const lowest = $derived(value <= bounds.least)}
      <div class="card" data-repeats>
        <IconButton
          icon="plus"
          label="Card {index + 1}: higher"
          disabled={value >= bounds.most}
          onclick={() => turn(index, 1)}
        />
        <b class="display">{value}</b>
        <IconButton
          icon={lowest ? 'trash' : 'minus'}
          label="Card {index + 1}: {lowest ? 'remove' : 'lower'}"
          disabled={lowest && hand.length === 1}
          onclick={() => turn(index, -1)}
        />
      </div>
    {/each}
    {#if hand.length < bounds.longest}
      <button class="button another" onclick={() => onchange([...hand, bounds.least])}>Add a card</button>
    {/if}
  </div>
</fieldset>

<style>
  .row {
    gap: 0.35rem;
    align-items: stretch;
    margin-top: 0.3rem;
  }
  .card {
    --icon: 1.1rem;
    display: grid;
    justify-items: center;
    padding: 0 0.2rem;
    border: 2px solid var(--colour);
    border-radius: var(--radius);
    background: var(--surface);
  }
  b {
    margin: -0.4rem 0;
    color: var(--colour);
    font-size: 2rem;
    line-height: 1;
  }
  .another {
    width: 3.5rem;
    padding: 0.2rem;
    border-style: dashed;
    background: none;
    font-size: 0.85rem;
  }
</style>
