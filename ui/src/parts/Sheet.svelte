<!-- A modal panel: it rises from the bottom of a phone, and sits in the middle of anything larger. -->
<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import type { Colour } from '../api/wire';
  import { takeBack } from '../shell/back';
  import NoticeBar from '../shell/NoticeBar.svelte';
  import { notices } from '../shell/notices.svelte';
  import IconButton from './IconButton.svelte';
  import { useSheetTools } from './sheetTools';

  interface Props {
    title: string;
    colour?: Colour;
    /** Two columns, where there is room. */
    wide?: boolean;
    /** It fills the screen, and what is in it does its own scrolling. */
    full?: boolean;
    onclose: () => void;
    children: Snippet;
    footer?: Snippet;
  }
  const { title, colour, wide = false, full = false, onclose, children, footer }: Props = $props();
  const tools = useSheetTools();
  let dialog: HTMLDialogElement;

  onMount(() => takeBack(() => dialog.close()));
  onMount(() => {
    dialog.showModal();
    notices.sheetsOpen++;
    return () => notices.sheetsOpen--;
  });
</script>

<dialog
  bind:this={dialog}
  aria-label={title}
  data-colour={colour}
  class={{ wide, full }}
  {onclose}
  onclick={(event) => event.target === dialog && dialog.close()}
>
  <div class="row top" data-sends-nothing>
    <h2 class="grow">{title}</h2>
    {@render tools?.()}
    <IconButton icon="close" label="Close" onclick={() => dialog.close()} />
  </div>
  <NoticeBar />
  {#if full}
    {@render children()}
  {:else}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so a keyboard must reach it) -->
    <div class="body scrolls" tabindex="0"><div class="stack">{@render children()}</div></div>
  {/if}
  {#if footer}<div class="bottom">{@render footer()}</div>{/if}
</dialog>

<style>
  dialog {
    display: flex;
    flex-direction: column;
    width: 100%;
    max-width: 34rem;
    max-height: calc(100dvh - 3.3rem);
    margin: auto auto 0;
    padding: 0;
    border: 0;
    border-radius: 1rem 1rem 0 0;
    background: var(--ground);
    color: var(--ink);
    --focus: var(--accent);
    animation: rise 0.14s ease-out;
  }
  .wide {
    max-width: 52rem;
  }
  .full {
    max-width: none;
    height: 100dvh;
    max-height: none;
    padding-top: env(safe-area-inset-top);
    border-radius: 0;
  }
  dialog::backdrop {
    background: #0b0f0c99;
  }
  .top {
    padding: 0.25rem 0.25rem 0.25rem 1rem;
    border-top: 4px solid var(--colour);
    border-bottom: 1px solid var(--line);
    background: var(--surface);
  }
  h2 {
    font-size: 1.45rem;
  }
  .body {
    padding: 0.9rem 1rem max(1rem, env(safe-area-inset-bottom));
  }
  .bottom {
    display: grid;
    flex: none;
    padding: 0.5rem 1rem max(0.5rem, env(safe-area-inset-bottom));
    border-top: 1px solid var(--line);
    background: var(--surface);
  }
  @media (min-width: 700px) {
    dialog {
      margin: auto;
      border-radius: 1rem;
    }
  }
  @keyframes rise {
    from {
      translate: 0 1.5rem;
    }
  }
</style>
