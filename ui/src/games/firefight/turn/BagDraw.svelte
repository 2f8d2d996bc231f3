<!-- A real bag: one tap on the colour that was drawn. -->
<script lang="ts">
  import { digitKey } from '../../../battle/input';
  import Icon from '../../../parts/Icon.svelte';
  import { usePlay } from '../play.svelte';
  import Token from './Token.svelte';

  const play = usePlay();
  const isAwaited = $derived(play.view.options.draws.length > 0);
</script>

<div class={['grow', { awaited: isAwaited }]} role="group" aria-label="The token drawn">
  {#each play.view.sides as { id: side, name, colour } (side)}
    {const left = $derived(play.view.activation.left[side] ?? 0)}
    <button
      class="button token"
      data-colour={colour}
      aria-label="Drew {name}: {left} in the bag"
      aria-keyshortcuts={isAwaited ? digitKey(side + 1) : undefined}
      disabled={isAwaited ? !play.canDraw({ side }) : left === 0}
      onclick={() => play.draw({ side })}
    >
      <Token />
      <span class="words"><b class="display clip">{name}</b><small>{left} left</small></span>
    </button>
  {/each}
  {#if isAwaited}
    <button class="button small" aria-keyshortcuts="A" onclick={() => play.draw('app')}>
      <Icon name="dice" />App draws
    </button>
  {:else}
    <button class="button small end" aria-keyshortcuts="E" onclick={() => play.order({ type: 'end_turn' })}>
      <Icon name="check" />End turn
    </button>
  {/if}
</div>

<style>
  div {
    --token: calc(0.8 * var(--card));
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem;
  }
  .token {
    flex: 1 1 5.5rem;
    flex-wrap: wrap;
    gap: 0.1rem 0.3rem;
    align-content: center;
    padding: 0.15rem 0.25rem;
    border: 2px solid var(--colour);
    color: var(--colour);
  }
  .words {
    display: grid;
    flex: 1 1 3rem;
  }
  .awaited .words {
    flex-basis: 100%;
  }
  small {
    color: var(--soft);
  }
  /* It is there for the keyboard. */
  @media (max-width: 699px) {
    .end {
      display: none;
    }
  }
</style>
