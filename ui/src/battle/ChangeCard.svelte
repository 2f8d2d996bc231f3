<!-- One thing to do to the models. Its size is `--shout`. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Colour, TableChange } from '../api/wire';
  import type { ShownChange } from './recent';

  interface Props {
    change: ShownChange;
    colours: Colour[];
    picture?: Snippet<[TableChange]>;
  }
  const { change, colours, picture }: Props = $props();
</script>

<article data-colour={change.side === null ? 'amber' : colours[change.side]}>
  <div class="whom">
    <b>{change.title}</b>
    {#if change.unit !== null}{@render picture?.(change)}{/if}
  </div>
  <p class={['display', { short: change.text.length < 16, long: change.text.length > 30 }]}>{change.text}</p>
  {#if change.note}<p class="note">{change.note}</p>{/if}
</article>

<style>
  article {
    flex: none;
    padding: 0.2rem 0.5rem 0.3rem;
    border-left: 0.3rem solid var(--colour);
    border-radius: 0.4rem;
    background: var(--surface);
    box-shadow: var(--shadow);
    animation: arrive 0.2s ease-out;
  }
  .whom {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.5rem;
    align-items: center;
    color: var(--colour);
    font-size: max(var(--small-print, 0.88rem), 0.5 * var(--shout));
  }
  .display {
    font-size: var(--shout);
    line-height: 1.02;
  }
  .short {
    font-size: calc(1.3 * var(--shout));
  }
  .long {
    font-size: calc(0.85 * var(--shout));
  }
  .note {
    font-size: max(var(--small-print, 0.85rem), 0.42 * var(--shout));
    line-height: 1.2;
  }
  @keyframes arrive {
    from {
      opacity: 0;
      scale: 0.96;
    }
  }
</style>
