<!-- The frame of an editor: whether it is saved, and what is still wrong. -->
<script lang="ts" generics="Draft">
  import type { Snippet } from 'svelte';
  import Icon from '../parts/Icon.svelte';
  import Page from '../shell/Page.svelte';
  import type { Bench } from '../shell/route.svelte';
  import type { Autosave } from './autosave.svelte';

  interface Props {
    title: string;
    bench: Bench;
    autosave: Autosave<Draft>;
    faults?: string[];
    children: Snippet;
    tools?: Snippet;
    footer?: Snippet;
  }
  const { title, bench, autosave, faults = [], children, tools, footer }: Props = $props();
</script>

<svelte:window onbeforeunload={(event) => (autosave.busy || autosave.problem) && event.preventDefault()} />

<Page {title} back={bench} narrow {footer}>
  {#snippet actions()}
    <span class="state" role="status">
      {autosave.problem ? 'Not saved' : autosave.busy ? 'Saving' : 'Saved'}
    </span>
    {@render tools?.()}
  {/snippet}
  {@render children()}
  {#if autosave.problem}
    <div class="trouble bad row" role="alert">
      <p class="grow">{autosave.problem}</p>
      <button class="button" onclick={() => autosave.save()}>Try again</button>
    </div>
  {:else if faults.length > 0}
    <section class="trouble row" aria-label="Before it can be played">
      <Icon name="warning" />
      <ul class="grow">
        {#each faults.slice(0, 2) as fault, index (index)}<li>{fault}</li>{/each}
        {#if faults.length > 2}<li>And {faults.length - 2} more.</li>{/if}
      </ul>
    </section>
  {/if}
</Page>

<style>
  .state {
    flex: none;
    padding-right: 0.4rem;
    font-size: 0.85rem;
  }
  .trouble {
    position: sticky;
    bottom: 0.5rem;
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
  .bad {
    background: var(--surface);
    color: var(--danger);
  }
</style>
