<!-- A list of things that are too small for a sheet each, such as range bands. -->
<script lang="ts">
  import Icon from '../../parts/Icon.svelte';
  import IconButton from '../../parts/IconButton.svelte';
  import Fields from './Fields.svelte';
  import type { Place } from './form.svelte';
  import { addItem, isFull, removeItem } from './items';
  import Notes from './Notes.svelte';
  import { titleOf, withArticle } from './summaries';

  const { place }: { place: Place } = $props();
  const { input } = $derived(place.field);
  let adder: HTMLElement;
</script>

{#each place.children as item, at (at)}
  <div class="row line" role="group" aria-label={titleOf(item)}>
    <div class="grow"><Notes place={item} shown={item.children} /><Fields places={item.children} /></div>
    <IconButton
      icon="trash"
      label="Remove {titleOf(item)}"
      onclick={() => removeItem(place, at) && adder.focus()}
    />
  </div>
{/each}
<button class="button" bind:this={adder} disabled={isFull(place)} onclick={() => addItem(place)}>
  <Icon name="plus" />Add {withArticle('item' in input ? input.item.label : '')}
</button>

<style>
  .line {
    gap: 0;
    padding-bottom: 0.4rem;
    border-bottom: 1px solid var(--line);
  }
</style>
