<!-- A list or a table of things with several keys each. One opens in a sheet, or in place if this is in a sheet already. -->
<script lang="ts" module>
  const IN_A_SHEET = Symbol();
</script>

<script lang="ts">
  import { getContext, setContext, tick } from 'svelte';
  import type { Json } from '../../battle/unchanged';
  import Icon from '../../parts/Icon.svelte';
  import { isSame } from '../../parts/options';
  import Sheet from '../../parts/Sheet.svelte';
  import { copyOf } from '../catalogue';
  import Entry from '../Entry.svelte';
  import Control from './Control.svelte';
  import Fields from './Fields.svelte';
  import type { Place } from './form.svelte';
  import { addItem, isFull, moveItem, partsOf, removeItem, renameId } from './items';
  import Notes from './Notes.svelte';
  import { summaryOf, titleOf, withArticle } from './summaries';

  const { place }: { place: Place } = $props();
  const isInASheet = getContext<true | undefined>(IN_A_SHEET);
  setContext(IN_A_SHEET, true);
  const { input } = $derived(place.field);
  const noun = $derived('item' in input ? input.item.label : '');
  const items = $derived(place.children);
  const { detail, emblem: Emblem, aside: Aside, add: addLabel } = $derived(partsOf(place));
  /** By its place, which outlasts a change of its id. */
  let open = $state<number>();
  let added: number | undefined;
  let box: HTMLElement;

  $effect.pre(() => {
    const sought = items.findIndex((it) => it.isSought);
    if (sought >= 0) open = sought;
    else if (open !== undefined && open >= items.length) open = undefined;
  });

  async function add(model?: Place): Promise<void> {
    // On a phone a keyboard would spring up over the rest.
    const hasKeys = !!document.querySelector(':focus-visible') || matchMedia('(hover: hover)').matches;
    addItem(place, model?.value as Json | undefined);
    open = added = place.children.length - 1;
    await tick();
    const first = box.querySelector<HTMLElement>('.opened :is(input, select, textarea)');
    if (!hasKeys) return first?.scrollIntoView({ block: 'nearest' });
    first?.focus();
    if (first instanceof HTMLInputElement) first.select();
  }

  async function toggle(at: number): Promise<void> {
    open = open === at ? undefined : at;
    await tick();
    box.querySelector('.within')?.previousElementSibling?.scrollIntoView({ block: 'start' });
  }

  function move(at: number, to: number): void {
    moveItem(place, at, to);
    [open, added] = [to, undefined];
  }

  async function close(): Promise<void> {
    const was = open ?? 0;
    open = undefined;
    await tick();
    box.querySelectorAll<HTMLElement>(':scope > ul > li > button:first-child, :scope > button')[was]?.focus();
  }

  function remove(at: number): void {
    if (!removeItem(place, at)) return;
    added = undefined;
    void close();
  }
</script>

{#snippet body(item: Place, at: number)}
  <div
    class="stack opened"
    data-place={JSON.stringify(item.path)}
    oninput={() => at === added && renameId(item)}
  >
    {#if place.form.source.parts.views?.[item.pattern]}
      <Control place={item} />
    {:else}
      <Notes place={item} shown={item.children} />
      <Fields places={item.children} />
    {/if}
    <div class="row wrap deeds">
      {#if input.type === 'list' && items.length > 1}
        <button class="button" disabled={at === 0} onclick={() => move(at, at - 1)}>Move up</button>
        <button class="button" disabled={at === items.length - 1} onclick={() => move(at, at + 1)}>
          Move down
        </button>
      {/if}
      <button class="button" disabled={isFull(place)} onclick={() => add(item)}>
        <Icon name="copy" />Duplicate
      </button>
      {#if !item.isBuiltIn}
        <button class="button danger" onclick={() => remove(at)}><Icon name="trash" />Remove</button>
      {:else if item.standard && !isSame(item.value, item.standard)}
        <button class="button" onclick={() => (item.value = copyOf(item.standard))}>
          <Icon name="undo" />Back to the standard {noun}
        </button>
      {/if}
    </div>
  </div>
{/snippet}

<div class="stack tight" bind:this={box}>
  {#if items.length > 0}
    <ul>
      {#each items as item, at (at)}
        {const name = $derived(titleOf(item))}
        <Entry
          {name}
          detail={detail ? detail(item) : summaryOf(item.children, name)}
          warned={item.warnings.length > 0}
          expanded={isInASheet ? open === at : undefined}
          onclick={() => toggle(at)}
        >
          {#snippet emblem()}{#if Emblem}<Emblem place={item} />{/if}{/snippet}
          {#if Aside}<Aside place={item} />{/if}
        </Entry>
        {#if isInASheet && open === at}<li class="within">{@render body(item, at)}</li>{/if}
      {/each}
    </ul>
  {/if}
  <button class="button" disabled={isFull(place)} onclick={() => add()}>
    <Icon name="plus" />{addLabel ?? `Add ${withArticle(noun)}`}
  </button>
  {#if !isInASheet && open !== undefined && items[open]}
    {const item = $derived(items[open] as Place)}
    <Sheet title={titleOf(item)} onclose={close}>
      {@render body(item, open)}
      {#snippet footer()}<button class="button primary" onclick={close}>Done</button>{/snippet}
    </Sheet>
  {/if}
</div>

<style>
  .within {
    margin: 0 0 0.6rem -0.45rem;
    padding-left: 0.55rem;
    border-left: 3px solid var(--colour);
  }
  .deeds {
    gap: 0.3rem;
  }
  .deeds > * {
    flex: 1 1 40%;
    padding: 0 0.4rem;
  }
</style>
