<script lang="ts">
  import { device } from '../../api/device.svelte';
  import Icon from '../../parts/Icon.svelte';
  import { useHall } from './hall.svelte';

  const hall = useHall();
  const { clock, phase } = $derived(hall.view);
  let now = $state(Date.now());
  const left = $derived(clock.state === 'paused' ? clock.left : clock.ends - now - device.hostIsAhead);
  const seconds = $derived(Math.max(0, Math.ceil(left / 1000)));
  const hasRunOut = $derived(clock.state === 'running' && seconds === 0);
  const isUrgent = $derived(
    clock.state === 'running' && seconds <= 30 && ['orders', 'choosing'].includes(phase),
  );

  $effect(() => {
    if (clock.state === 'paused') return;
    now = Date.now();
    const timer = setInterval(() => (now = Date.now()), 200);
    return () => clearInterval(timer);
  });

  // With no phones invited, nothing else tells this device that the game has moved on.
  $effect(() => {
    if (!hasRunOut || hall.battle.now.invited) return;
    const timer = setInterval(() => hall.battle.refresh(), 300);
    return () => clearInterval(timer);
  });
</script>

{#if phase !== 'lobby' && phase !== 'over'}
  <span class={['display', { isUrgent }]} role="timer" aria-label="Time left">
    {#if clock.state === 'paused' && seconds > 0}<Icon name="pause" /><span class="unseen">
        Paused at
      </span>{/if}
    {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, '0')}
  </span>
{/if}

<style>
  [role='timer'] {
    --icon: 0.7em;
    position: relative;
    display: inline-flex;
    flex: none;
    gap: 0.1em;
    align-items: center;
    padding: 0 0.25em;
    border-radius: 0.2em;
    font-size: var(--clock, 1.9rem);
    font-variant-numeric: tabular-nums;
  }
  .isUrgent {
    background: var(--brass);
    color: var(--on-paper);
  }
</style>
