<!-- What must be seen whatever is open: a retreat to choose, and the umpire's latest word. -->
<script lang="ts">
  import Icon from '../parts/Icon.svelte';
  import IconButton from '../parts/IconButton.svelte';
  import { useHall } from './hall.svelte';

  /** A projector has nobody to put an announcement away. */
  const { lasting = false }: { lasting?: boolean } = $props();
  const hall = useHall();
  const { choice, announcements, turn } = $derived(hall.view);
  let read = $state<string>();
  const announced = $derived(announcements.slice(0, 1).find((it) => it.turn === turn && it.text !== read));
</script>

<div aria-live="polite">
  {#if choice}
    <section class="stack" aria-label="Choice">
      <b>{choice.text}</b>
      {#if choice.options.length > 0}
        <div class="row wrap">
          {#each choice.options as [words, hex] (words)}
            <button
              class="button"
              onclick={() => hall.battle.play({ type: 'choose', unit: choice.unit, hex })}
            >
              {words}
            </button>
          {/each}
        </div>
      {/if}
    </section>
  {/if}
  {#if announced}
    <section class="row" aria-label="Announcement">
      <Icon name="horn" />
      <b class="grow">{announced.text}</b>
      {#if !lasting}<IconButton icon="close" label="Put away" onclick={() => (read = announced.text)} />{/if}
    </section>
  {/if}
</div>

<style>
  div {
    flex: none;
  }
  section {
    --gap: 0.4em;
    --icon: 1.35em;
    padding: 0.35em 0.35em 0.35em 0.75em;
    border-bottom: 1px solid var(--line);
    background: var(--warn-ground);
  }
  .wrap button {
    flex: 1 1 auto;
  }
</style>
