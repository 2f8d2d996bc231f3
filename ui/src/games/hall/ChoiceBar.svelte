<!-- A retreat or a follow-up to choose, which must be seen whatever is open. -->
<script lang="ts">
  import { useHall } from './hall.svelte';

  const hall = useHall();
  const choice = $derived(hall.view.choice);
</script>

<div class="live" aria-live="polite">
  {#if choice}
    <section class="stack" aria-label="Choice">
      <b>{choice.text}</b>
      {#if choice.options.length > 0}
        <div class="row wrap">
          {#each choice.options as [words, hex] (words)}
            <button class="button" onclick={() => hall.choose(hex)}>{words}</button>
          {/each}
        </div>
      {/if}
    </section>
  {/if}
</div>

<style>
  .live {
    flex: none;
  }
  section {
    --gap: 0.4em;
    padding: 0.35em 0.35em 0.35em 0.75em;
    border-bottom: 1px solid var(--line);
    background: var(--warn-ground);
  }
  button {
    flex: 1 1 auto;
  }
</style>
