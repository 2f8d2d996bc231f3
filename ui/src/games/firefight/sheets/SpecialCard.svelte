<script lang="ts">
  import type { CardView, Timing } from '../../../api/wire';
  import Icon from '../../../parts/Icon.svelte';
  import type { IconName } from '../../../parts/icons';

  const { card }: { card: CardView } = $props();
  const emblems: Record<Timing, IconName> = {
    recount: 'card',
    aim: 'target',
    distract: 'eye',
    mine: 'warning',
    move: 'move',
    ambush: 'bolt',
    event: 'flag',
  };
</script>

<article>
  <h3><Icon name={emblems[card.timing]} />{card.name}</h3>
  {#if card.text}<p><i>{card.text}</i></p>{/if}
  {#if card.effect}<p><b>{card.effect}</b></p>{/if}
  <p class="when">{card.when}</p>
</article>

<style>
  article {
    display: flex;
    flex-direction: column;
    gap: 0.5rem;
    width: 12.5rem;
    min-height: 14.5rem;
    margin: auto;
    padding: 0.5rem;
    border-radius: 0.9rem;
    background: var(--paper);
    box-shadow:
      0 0 0 1px #0003,
      var(--shadow);
    color: var(--on-paper);
    line-height: 1.2;
    text-align: center;
    animation: turn 0.16s ease-out;
  }
  h3 {
    --icon: 3rem;
    display: grid;
    gap: 0.3rem;
    place-items: center;
    padding: 0.8rem 0.3rem 0.6rem;
    border-radius: 0.5rem;
    background: repeating-conic-gradient(at 50% 38%, #fff1 0 10deg, transparent 10deg 20deg), var(--colour);
    color: var(--on-colour);
    font-size: 1.45rem;
    text-transform: uppercase;
  }
  .when {
    margin-top: auto;
    padding-top: 0.4rem;
    border-top: 1px solid #0003;
    font-size: 0.85rem;
  }
  @keyframes turn {
    from {
      scale: 0.1 1;
    }
  }
</style>
