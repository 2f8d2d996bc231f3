<!-- The six faces of the die, each with its result. With real dice, a tap on one is the roll. -->
<script lang="ts">
  import type { Hit } from '../../../api/wire';
  import Die from '../../../parts/Die.svelte';

  const { faces, onpick }: { faces: Hit[]; onpick?: (face: number) => unknown } = $props();
  const marks = { NE: 'miss', D: 'wound', X: 'hit' } as const;
</script>

<div role="group" aria-label={onpick ? 'The face rolled' : 'What each face does'}>
  {#each faces as hit, at (at)}
    {#snippet face()}<Die sides={6} face={at + 1} mark={marks[hit]} />{hit}{/snippet}
    {#if onpick}
      <button
        class="button face"
        aria-label="{at + 1}: {hit}"
        aria-keyshortcuts={String(at + 1)}
        onclick={() => onpick(at + 1)}
      >
        {@render face()}
      </button>
    {:else}<span class="face">{@render face()}</span>{/if}
  {/each}
</div>

<style>
  div {
    --die: 1.8rem;
    display: grid;
    flex: none;
    grid-template-columns: repeat(6, 1fr);
    gap: 3px;
  }
  .face {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 0;
    align-items: center;
    padding: 0.2rem 0;
    font-size: 0.85rem;
  }
</style>
