<!-- Both sides' political support. -->
<script lang="ts">
  import type { HallBoard } from '../../api/wire';
  import { useHall } from './hall.svelte';

  const { board }: { board: HallBoard } = $props();
  const { briefing } = useHall();
</script>

<div class="tracks">
  {#each briefing.sides as [name, colour], side (side)}
    {const support = $derived(board.support[side] ?? 0)}
    <b class="display clip" data-colour={colour}>{name}</b>
    <div
      class="track"
      data-colour={colour}
      role="meter"
      aria-label="{name} support"
      aria-valuemin={0}
      aria-valuemax={briefing.most_support}
      aria-valuenow={support}
    >
      {#each { length: briefing.most_support }, step (step)}<i class={{ held: step < support }}></i>{/each}
    </div>
    <b class="display figure" data-colour={colour}>{support}</b>
  {/each}
</div>

<style>
  .tracks {
    display: grid;
    grid-template-columns: fit-content(30%) 1fr 1.5em;
    gap: 0.2em 0.5em;
    align-items: center;
  }
  b {
    color: var(--colour);
    font-size: 1.2em;
  }
  .figure {
    text-align: right;
  }
  .track {
    display: flex;
    gap: 0.12em;
    height: 0.95em;
  }
  i {
    flex: 1;
    border-radius: 0.12em;
    background: var(--line);
    transition: background 0.5s;
  }
  .held {
    background: var(--colour);
  }
</style>
