<!-- For the top bar: the turn, its phase and the countdown. -->
<script lang="ts">
  import Countdown from './Countdown.svelte';
  import { phases, useHall } from './hall.svelte';

  const hall = useHall();
  const { turn, last_turn, phase } = $derived(hall.view);
</script>

<span class="display clip">
  {#if turn > 0}Turn {turn}<small>/{last_turn}</small>{/if}
  <b>{phases[phase]}</b>
</span>
<Countdown />

<style>
  span {
    padding: 0 0.4rem;
    font-size: 1.25rem;
    line-height: 1.3;
  }
  b {
    color: var(--brass);
  }
  @media (max-width: 699px) {
    span {
      flex: 1;
      /* Beside the umpire's buttons, the phase needs a line of its own. */
      line-height: 1;
      white-space: normal;
    }
  }
</style>
