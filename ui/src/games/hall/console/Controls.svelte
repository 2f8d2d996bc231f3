<!-- The clock, and the one button that moves the game on. -->
<script lang="ts">
  import type { Console, HallCommand } from '../../../api/wire';
  import Icon from '../../../parts/Icon.svelte';
  import type { IconName } from '../../../parts/icons';
  import { useHall } from '../hall.svelte';
  import { endGame, reopenOrders } from './warnings';

  const { desk, onannounce, onoverride }: { desk: Console; onannounce: () => void; onoverride: () => void } =
    $props();
  const hall = useHall();
  const { clock, phase, turn, last_turn } = $derived(hall.view);
  const endsTheGame = $derived(phase === 'results' && turn >= last_turn);
  const tell = (command: HallCommand) => (): unknown => hall.battle.tell(command);
</script>

{#snippet tool(icon: IconName, label: string, onclick: () => unknown)}
  <button class="button" {onclick}><Icon name={icon} /><span>{label}</span></button>
{/snippet}

<section aria-label="Controls">
  <div class="tools">
    {#if phase !== 'lobby'}
      {#if clock.state === 'running'}
        {@render tool('pause', 'Pause', tell({ type: 'pause' }))}
      {:else}
        {@render tool('play', 'Start', tell({ type: 'start' }))}
      {/if}
      {@render tool('plus', 'A minute more', tell({ type: 'extend', seconds: 60 }))}
      {@render tool('minus', 'A minute less', tell({ type: 'extend', seconds: -60 }))}
    {/if}
    {@render tool('horn', 'Announce', onannounce)}
    {#if phase !== 'choosing'}{@render tool('pencil', 'Override', onoverride)}{/if}
  </div>
  <div class="onward">
    {#if phase === 'plan'}
      <button class="button" onclick={() => hall.battle.play({ type: 'resolve' })}>Resolve the turn</button>
    {:else if phase === 'control'}
      <button class="button" onclick={() => reopenOrders(hall)}>Reopen orders</button>
    {/if}
    {#if desk.next}
      {const [words, command] = $derived(desk.next)}
      <button
        class="button primary"
        onclick={() => (endsTheGame ? endGame(hall) : hall.battle.play(command))}
      >
        {words}
      </button>
    {/if}
  </div>
</section>

<style>
  section {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    gap: 0.35rem;
    justify-content: space-between;
    padding: 0.4rem 0.6rem;
    border-bottom: 1px solid var(--line);
    background: var(--surface);
  }
  div {
    display: flex;
    gap: 0.35rem;
  }
  .primary {
    min-width: 11rem;
  }
  @media (max-width: 999px) {
    div {
      width: 100%;
    }
    button {
      flex: 1;
    }
    .tools button {
      --icon: 1rem;
      flex-direction: column;
      gap: 0;
      padding: 0.1rem;
      font-size: min(0.75rem, 3.3vw);
    }
  }
</style>
