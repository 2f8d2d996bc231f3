<script lang="ts">
  import type { Class } from '../../../api/wire';
  import { silhouettes } from './silhouettes';

  /** With no class, a counter that is face down. */
  const { of, squads = 1 }: { of?: Class; squads?: number } = $props();
  const count = $derived(of === 'infantry' ? Math.min(squads, 3) : 1);
</script>

<svg viewBox="0 0 48 24" aria-hidden="true">
  {#if of}
    {#each { length: count }, at}
      <path
        d={silhouettes[of]}
        fill-rule="evenodd"
        transform="translate({count > 1 ? (at - (count - 1) / 2) * 14 - 2 : 0})"
      />
    {/each}
  {:else}
    <text x="24" y="21">?</text>
  {/if}
</svg>

<style>
  svg {
    flex: none;
    width: var(--silhouette, 2.3rem);
    fill: currentColor;
  }
  text {
    font: 600 26px var(--display);
    text-anchor: middle;
  }
</style>
