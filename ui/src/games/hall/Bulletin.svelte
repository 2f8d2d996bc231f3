<!-- The umpire's latest word of this turn. Putting it away shows any earlier one that has not been read. -->
<script lang="ts">
  import type { Announcement } from '../../api/wire';
  import Icon from '../../parts/Icon.svelte';
  import IconButton from '../../parts/IconButton.svelte';
  import { useHall } from './hall.svelte';

  /** A projector has nobody to put an announcement away. */
  const { lasting = false }: { lasting?: boolean } = $props();
  const hall = useHall();
  const LONG = 120;
  /** With its text, since an undo gives its number to the next. */
  const keyOf = ({ side, number, text }: Announcement): string => `${side} ${number} ${text}`;
  let read = $state.raw<string[]>([]);
  const unread = $derived(
    hall.view.announcements.filter((it) => it.turn === hall.view.turn && !read.includes(keyOf(it))),
  );

  function putAway({ text }: Announcement): void {
    read = [...read, ...unread.filter((it) => it.text === text).map(keyOf)];
  }
</script>

<div aria-live="polite">
  {#each unread.slice(0, 1) as announced (keyOf(announced))}
    <section class="row" aria-label="Announcement">
      <Icon name="horn" />
      <b class={['grow', { long: announced.text.length > LONG }]}>{announced.text}</b>
      {#if hall.view.console}
        <IconButton icon="trash" label="Take down" onclick={() => hall.takeDown(announced)} />
      {/if}
      {#if !lasting}<IconButton icon="close" label="Put away" onclick={() => putAway(announced)} />{/if}
    </section>
  {/each}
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
    overflow-wrap: anywhere;
    animation: call 1.2s ease-out;
  }
  .long {
    font-size: 0.85em;
    line-height: 1.2;
  }
  @keyframes call {
    from {
      background: var(--brass);
    }
  }
</style>
