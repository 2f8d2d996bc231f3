<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { BuildingView } from '../../api/wire';
  import House from './House.svelte';
  import { timeLeft } from './words';

  interface Props {
    building: BuildingView;
    /** With the simple option there are no numbers to show. */
    simple: boolean;
    onclick?: () => unknown;
    /** Who is inside. */
    children?: Snippet;
    /** The markers that lie on it. */
    marks?: Snippet;
  }
  const { building, simple, onclick, children, marks }: Props = $props();
  const { model, measures, protection, burning, gutted } = $derived(building);
</script>

{#snippet face()}
  <House {model} ruined={protection === 0} {burning} {gutted} />
  <span class="words">
    <span class="row"><b class="clip grow">{model.name}</b>{@render children?.()}</span>
    <span class="condition soft">{building.condition}</span>
    {#if !simple && !gutted}
      <span class="soft">
        <b>{building.inside}/{measures.capacity}</b> inside · protection
        <b>{protection}/{measures.protection}</b>
      </span>
    {/if}
    <span class="chips">{@render marks?.()}</span>
    {#each building.clocks as clock (clock.id)}
      <span
        class={['clock', clock.work.type]}
        style:--gone="{100 - (100 * clock.minutes_left) / clock.minutes}%"
      >
        <span class="clip condition">{clock.label}</span><span>{timeLeft(clock)}</span>
      </span>
    {/each}
  </span>
{/snippet}

{#if onclick}
  <button class={['tile', { burning }]} {onclick}>{@render face()}</button>
{:else}
  <div class={['tile', { burning }]}>{@render face()}</div>
{/if}

<style>
  .tile {
    display: flex;
    gap: 0.6rem;
    align-items: center;
    width: 100%;
    padding: 0.35rem 0.5rem;
    border: 1px solid var(--line);
    border-radius: 0.5rem;
    background: var(--surface);
    line-height: 1.2;
    text-align: left;
  }
  .tile.burning {
    border-color: var(--danger);
    box-shadow: inset 0 0 0 1px var(--danger);
  }
  .words {
    display: grid;
    flex: 1;
  }
  .row {
    gap: 0.2rem;
  }
  .soft {
    font-size: 0.82rem;
  }
  .condition::first-letter {
    text-transform: uppercase;
  }
  .clock {
    display: flex;
    gap: 0.4rem;
    justify-content: space-between;
    margin-top: 0.15rem;
    padding-bottom: 4px;
    background: linear-gradient(to right, currentColor var(--gone), var(--line) var(--gone)) bottom / 100% 3px
      no-repeat;
    color: var(--warn);
    font-size: 0.82rem;
    font-weight: 600;
  }
  .clock > :last-child {
    flex: none;
  }
  .clock.burning {
    color: var(--danger);
  }
</style>
