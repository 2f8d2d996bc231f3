<!-- The frame of an editor: undo, its file, whether it is saved, and what is still wrong. -->
<script lang="ts" generics="Draft extends { name: string }, Reply">
  import type { Snippet } from 'svelte';
  import { saveText } from '../api/files';
  import IconButton from '../parts/IconButton.svelte';
  import { provideSheetTools } from '../parts/sheetTools';
  import { attempt } from '../shell/notices.svelte';
  import Page from '../shell/Page.svelte';
  import { written, type Autosave } from './autosave.svelte';
  import UndoButtons from './UndoButtons.svelte';

  interface Props {
    autosave: Autosave<Draft, Reply>;
    children: Snippet;
    warnings?: Snippet;
    tools?: Snippet;
    footer?: Snippet;
  }
  const { autosave, children, warnings, tools, footer }: Props = $props();
  const { bench, exporting } = $derived(autosave.keeper);
  provideSheetTools(undoButtons);

  /** These work in a field and in a sheet too, as a battle's keys do not. */
  function onkeydown(event: KeyboardEvent): void {
    const key = (event.ctrlKey || event.metaKey) && !event.altKey && event.key.toLowerCase();
    if ((key !== 'z' && key !== 'y') || autosave.history.isBehindTyping) return;
    event.preventDefault();
    // A field shows what was typed in it until it is told that the typing is over.
    if (event.target instanceof Element && event.target.matches('textarea, input:read-write'))
      event.target.dispatchEvent(new Event('change', { bubbles: true }));
    void (key === 'y' || event.shiftKey ? autosave.redo() : autosave.undo());
  }

  async function exportIt(): Promise<void> {
    await written();
    if (autosave.problem) throw new Error('The latest changes are not saved, so the file would lack them.');
    await saveText(exporting(autosave.id));
  }
</script>

<svelte:window
  {onkeydown}
  onfocus={() => autosave.refresh()}
  onbeforeunload={(event) => (autosave.busy || autosave.problem) && event.preventDefault()}
/>

{#snippet undoButtons()}<UndoButtons {autosave} />{/snippet}

<Page
  title={autosave.draft.name}
  status={autosave.problem ? 'Not saved' : autosave.busy ? 'Saving' : 'Saved'}
  back={bench}
  narrow
  {footer}
>
  {#snippet actions()}
    {@render tools?.()}
    <IconButton icon="export" label="Export as a file" onclick={() => attempt(exportIt())} />
    {@render undoButtons()}
  {/snippet}
  {@render children()}
  <div class="troubles stack tight">
    {#if autosave.problem}
      <div class="trouble bad row" role="alert">
        <p class="grow">{autosave.problem}</p>
        <button class="button" onclick={() => autosave.save()}>Try again</button>
      </div>
    {:else if autosave.parted}
      <div class="trouble stack tight" role="alert" data-sends-nothing>
        <p>{autosave.parted}</p>
        <div class="row">
          <a class="button grow" href="#/{bench}">See the list</a>
          <button class="button grow" onclick={() => (autosave.parted = undefined)}>Go on with mine</button>
        </div>
      </div>
    {:else}{@render warnings?.()}{/if}
  </div>
</Page>

<style>
  .troubles {
    position: sticky;
    bottom: 0.5rem;
  }
  .troubles:not(:has(*)) {
    display: none;
  }
  .troubles :global(.trouble) {
    padding: 0.45rem 0.7rem;
    border: 1px solid currentColor;
    border-radius: var(--radius);
    background: var(--warn-ground);
    box-shadow: var(--shadow);
    color: var(--warn);
    font-size: 0.9rem;
    font-weight: 600;
    white-space: pre-line;
  }
  .troubles .trouble.bad {
    background: var(--surface);
    color: var(--danger);
  }
</style>
