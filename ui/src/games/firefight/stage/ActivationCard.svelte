<script lang="ts">
  import { bodies, shifted } from '../forces/drawings';

  const { card, activations, used = 0 }: { card: number; activations?: number; used?: number } = $props();
  const MOST_PIPS = 5;
  const pips = $derived(activations ?? card);
  const figures = (from: number, to: number): string =>
    Array.from({ length: to - from }, (_, pip) => shifted(bodies.fit, 20 * (from + pip))).join('');
</script>

<span class="card display">
  <span class="face">
    <span class="value">{card}</span>
    <span class="pips">
      {#if pips > MOST_PIPS}
        {pips - used}
      {:else}
        <svg viewBox="0 0 {20 * pips} 28" aria-hidden="true">
          <path class="used" d={figures(0, Math.min(used, pips))} /><path d={figures(used, pips)} />
        </svg>
      {/if}
    </span>
  </span>
</span>

<style>
  .card {
    display: block;
    width: var(--card);
    padding: 0.07em;
    border-radius: 0.13em;
    aspect-ratio: 5 / 7;
    background: var(--paper);
    box-shadow:
      0 0 0 1px #0003,
      0 2px 6px #0004;
    font-size: var(--card);
  }
  .face {
    display: grid;
    grid-template-rows: 1fr auto;
    height: 100%;
    border-radius: 0.08em;
    background: radial-gradient(circle at 50% 38%, #fff3 0.36em, transparent 0.365em), var(--colour);
    color: var(--on-colour);
    overflow: hidden;
  }
  .value {
    place-self: center;
    font-size: 0.62em;
    line-height: 1;
  }
  .pips {
    display: flex;
    justify-content: center;
    padding: 0 0.15em 0.25em;
    font-size: 0.22em;
  }
  svg {
    height: 1.25em;
    fill: currentColor;
  }
  .used {
    fill-opacity: 0.28;
  }
</style>
