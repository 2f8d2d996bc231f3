<script lang="ts">
  import Icon from '../../parts/Icon.svelte';
  import { usePlay } from './play.svelte';

  const play = usePlay();
  const view = $derived(play.view);
</script>

<button
  class="row"
  aria-keyshortcuts="O"
  title="Objectives and score"
  onclick={() => play.open({ name: 'score' })}
>
  <span class="display round">Round {view.round}<small>/{view.last_round}</small></span>
  <span class="unseen">Objectives and score:</span>
  <Icon name="flag" />
  <span class="scores">
    {#each view.scores as { sides, total }, index (index)}
      {const side = $derived(play.side(sides[0] ?? 0))}
      <b data-colour={side.colour}><span class="unseen">{side.name}</span> {total}</b>
    {/each}
  </span>
</button>

<style>
  button {
    --icon: 16px;
    font-size: min(1rem, 4.5vw);
    position: relative;
    gap: 0.25rem;
    min-height: 44px;
    padding: 0 0.2rem;
    overflow: hidden;
    white-space: nowrap;
  }
  .round {
    flex: none;
    margin-right: 0.2rem;
    font-size: min(1.2rem, 5.4vw);
  }
  .scores {
    display: flex;
    flex: none;
    gap: 2px;
  }
  b {
    min-width: 1.3em;
    padding: 0 0.2em;
    border-radius: 0.3rem;
    background: var(--colour);
    box-shadow: inset 0 0 0 1px #fff5;
    color: var(--on-colour);
    font-family: var(--display);
  }
  @media (max-width: 699px) {
    button {
      flex: 1;
    }
    /* They would not fit, and are one tap away. */
    .scores:has(b:nth-child(4)) {
      display: none;
    }
  }
  @media (min-width: 700px) {
    button {
      margin-right: 1rem;
    }
  }
</style>
