<!-- A whole draft, in the order that its game gives. -->
<script lang="ts">
  import Control from './Control.svelte';
  import Fold from './Fold.svelte';
  import type { Form, Place } from './form.svelte';
  import Notes from './Notes.svelte';
  import { noteOf } from './summaries';
  import Usual from './Usual.svelte';

  const { form }: { form: Form } = $props();
  const { root } = $derived(form);
  const placesAt = (paths: string[]): Place[] => paths.flatMap((path) => root.at(path) ?? []);
  const chapters = $derived.by(() => {
    const { chapters } = form.source.parts;
    const named = chapters.flatMap((it) => (typeof it === 'string' ? it : it.paths));
    return [...chapters, ...root.children.map(({ key }) => key).filter((key) => !named.includes(key))];
  });
</script>

<div class="stack tight">
  <Notes place={root} shown={root.children} />
  {#each chapters as chapter (chapter)}
    {#if typeof chapter === 'string'}
      {#each placesAt([chapter]) as place (place.key)}<Control {place} />{/each}
    {:else}
      {const places = $derived(placesAt(chapter.paths))}
      <Fold title={chapter.title} note={chapter.note ? chapter.note(root) : noteOf(places)} {places}>
        {#if chapter.opening}<chapter.opening />{/if}
        {#each places.filter((it) => it.applies) as place (place.pattern)}
          {#if place.isCollection && !place.standard && !form.source.parts.views?.[place.pattern]}
            <fieldset class="stack tight" data-place={JSON.stringify(place.path)}>
              <legend class="label">{place.field.label}</legend>
              <Usual {place} bare />
            </fieldset>
          {:else}<Control {place} />{/if}
        {/each}
      </Fold>
    {/if}
  {/each}
</div>
