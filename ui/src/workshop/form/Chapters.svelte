<!-- A table of many keys, in the order and the folds that its game gives. Any that it does not name come last. -->
<script lang="ts">
  import Control from './Control.svelte';
  import Fold from './Fold.svelte';
  import type { Chapter, Place } from './form.svelte';
  import Notes from './Notes.svelte';
  import { hasStandard, noteOf } from './summaries';
  import Usual from './Usual.svelte';

  const { place: root, chapters }: { place: Place; chapters: (Chapter | string)[] } = $props();
  const placesAt = (paths: string[]): Place[] =>
    paths.flatMap((path) => root.at(path) ?? []).filter((it) => it.applies);
  const named = $derived(chapters.flatMap((it) => (typeof it === 'string' ? it : it.paths)));
  const all = $derived([
    ...chapters,
    ...root.children.map(({ key }) => key).filter((key) => !named.includes(key)),
  ]);
</script>

{#snippet within(place: Place)}
  {const isUsual = $derived(!place.form.source.parts.views?.[place.pattern])}
  {#if isUsual && place.field.input.type === 'group'}
    <div data-place={JSON.stringify(place.path)}><Usual {place} bare /></div>
  {:else if isUsual && place.isCollection && !hasStandard(place)}
    <div data-place={JSON.stringify(place.path)}><Usual {place} unfolded /></div>
  {:else}<Control {place} />{/if}
{/snippet}

<div class="stack tight">
  <Notes place={root} shown={root.children} />
  {#each all as chapter (chapter)}
    {#if typeof chapter === 'string'}
      {#each placesAt([chapter]) as place (place.key)}<Control {place} />{/each}
    {:else}
      {const places = $derived(placesAt(chapter.paths))}
      <Fold title={chapter.title} note={chapter.note ? chapter.note(root) : noteOf(places)} {places}>
        {#if chapter.opening}<chapter.opening {root} />{/if}
        {#each places as place (place.pattern)}
          {#if chapter.nested}<Control {place} />{:else}{@render within(place)}{/if}
        {/each}
      </Fold>
    {/if}
  {/each}
</div>
