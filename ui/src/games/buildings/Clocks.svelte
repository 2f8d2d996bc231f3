<script lang="ts">
  import type { BuildingView } from '../../api/wire';
  import { timeLeft } from './words';

  const { building }: { building: BuildingView } = $props();
</script>

{#each building.clocks as clock (clock.id)}
  <p class={clock.work.type}>
    <b>{clock.label}: {timeLeft(clock)} left.</b>
    {clock.last_round === null ? 'Then' : `In round ${clock.last_round}`}
    {clock.outlook}.
  </p>
{/each}

<style>
  p {
    padding: 0.4rem 0.6rem;
    border-left: 4px solid var(--warn);
    border-radius: 0.3rem;
    background: var(--warn-ground);
  }
  p::first-letter {
    text-transform: uppercase;
  }
  .burning {
    border-color: var(--danger);
  }
</style>
