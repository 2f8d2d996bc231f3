<script lang="ts">
  import type { SideView } from '../../../api/wire';
  import { usePlay } from '../play.svelte';
  import { toCome } from '../words';

  const { side, muted = false }: { side: SideView; muted?: boolean } = $props();
  const play = usePlay();
  const { out, break_point } = $derived(side.strength);
  /** What is under its blinds may raise that. */
  const more = $derived(
    play.view.units.some((it) => it.side === side.id && it.hidden === 'blind') ? '+' : '',
  );
  const itsTurn = $derived(
    play.view.active === side.id && !play.view.result && play.view.options.draws.length === 0,
  );
</script>

<span class={['heading', { muted }]} data-colour={side.colour}>
  <span class="display name clip">
    {#if itsTurn}<span class="turn" role="img" aria-label="To play:"></span>{/if}{side.name}
  </span>
  <span class="facts">
    {#if play.view.activation.system === 'hand'}
      <span class="hand" role="img" aria-label="Cards left: {side.hand.join(', ') || 'none'}.">
        {#each side.hand as card, index (index)}<b>{card}</b>{/each}
      </span>
    {:else}
      <span class="hand">{toCome(play.view, side.id)}</span>
    {/if}
    <span class="clip strength">
      {#if side.beaten}Beaten{:else if break_point === 0 && play.view.hidden}In hiding{:else}{out}<span
          class="narrow"
          aria-hidden="true"
        >
          /{break_point}{more}
        </span>
        out<span class="wide">, breaks at {break_point}{more}</span>{/if}
    </span>
  </span>
</span>

<style>
  .heading {
    container-type: inline-size;
    display: flex;
    flex-direction: column;
    justify-content: center;
    min-height: max(44px, 2.75rem);
    padding: 0.1rem 0.5rem;
    background: var(--colour);
    color: var(--on-colour);
    text-align: left;
  }
  .muted {
    background: var(--surface);
    box-shadow: inset 0 -1px var(--line);
    color: var(--colour);
  }
  .name {
    font-size: 1.1rem;
    line-height: 1.2;
  }
  .turn {
    display: inline-block;
    margin-right: 0.3em;
    border: 0.36em solid transparent;
    border-right: 0;
    border-left: 0.55em solid;
  }
  .facts,
  .hand {
    display: flex;
    gap: 2px;
    align-items: center;
    font: 600 0.8rem/1.15 var(--display);
  }
  .hand {
    flex: none;
    margin-right: auto;
    padding-right: 0.2rem;
  }
  b {
    min-width: 0.78rem;
    border: 1px solid;
    border-radius: 2px;
    text-align: center;
  }
  .strength {
    position: relative;
  }
  .narrow {
    display: none;
  }
  @container (max-width: 9.8rem) {
    .narrow {
      display: inline;
    }
    .wide {
      position: absolute;
      left: 0;
      width: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
  }
  @media (min-width: 700px) and (min-height: 500px) {
    .heading {
      padding: 0.45rem 0.7rem;
    }
    .name {
      font-size: 1.45rem;
    }
    .facts,
    .hand {
      font-size: 0.9rem;
    }
    b {
      min-width: 1rem;
    }
  }
</style>
