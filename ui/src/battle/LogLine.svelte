<script lang="ts">
  import type { Colour, Line } from '../api/wire';
  import Die from '../parts/Die.svelte';

  const { line, colours }: { line: Line; colours: Colour[] } = $props();
</script>

<span class={line.kind} data-colour={line.side === null ? undefined : colours[line.side]}>
  {#if line.dice.length > 0}
    <span class="dice">
      {#each line.dice as { sides, face, mark, need }, index (index)}
        {#if need !== null && need !== line.dice[index - 1]?.need}<small>{need}+</small>{/if}<Die
          {sides}
          {face}
          {mark}
        />
      {/each}
    </span>
  {/if}
  <span class={{ whole: line.dice.length > 0 }}>{line.text}</span>
</span>

<style>
  small {
    margin: 0 0.15em;
    color: var(--soft);
    font-size: 0.78em;
  }
  .whole {
    display: inline-block;
  }
  /* An inline block does not take its parent's strike. */
  :global(.undone) .whole {
    text-decoration: line-through;
  }
  .action,
  .card {
    color: var(--colour);
    font-weight: 600;
  }
  .outcome {
    font-weight: 600;
  }
  .heading {
    font: 600 1.15em var(--display);
    letter-spacing: 0.06em;
    text-transform: uppercase;
  }
  .note,
  .history {
    color: var(--soft);
  }
  .history,
  .correction {
    font-style: italic;
  }
</style>
