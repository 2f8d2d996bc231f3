<script lang="ts">
  import { digitKey } from '../../../battle/input';
  import { usePlay } from '../play.svelte';
  import ActivationCard from './ActivationCard.svelte';

  const { cards, waiting = false }: { cards: number[]; waiting?: boolean } = $props();
  const play = usePlay();
  const fanned = $derived(cards.length <= 4);
</script>

<div class={['grow', { fanned }]}>
  {#each cards as card, index (index)}
    <button
      aria-label="Play the {card}"
      aria-keyshortcuts={digitKey(card)}
      style:--turn={fanned ? index - (cards.length - 1) / 2 : 0}
      disabled={waiting}
      onclick={() => play.order({ type: 'play_card', card })}
    >
      <ActivationCard {card} />
    </button>
  {/each}
</div>

<style>
  div {
    --card: 2.9rem;
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem;
    align-items: center;
    justify-content: center;
  }
  .fanned {
    --card: inherit;
    flex-wrap: nowrap;
    padding-right: 0.9rem;
  }
  .fanned button {
    flex: 0 1 auto;
  }
  button {
    display: grid;
    place-items: center;
    min-width: var(--tap);
    rotate: calc(var(--turn) * 4deg);
    translate: 0 calc(var(--turn) * var(--turn) * 2px - 3px);
    transition: scale 0.1s;
    animation: deal 0.18s ease-out;
  }
  button:disabled {
    opacity: 0.75;
  }
  button:hover:enabled {
    z-index: 1;
    scale: 1.06;
  }
  @keyframes deal {
    from {
      rotate: 0deg;
      translate: 0 0.8rem;
    }
  }
</style>
