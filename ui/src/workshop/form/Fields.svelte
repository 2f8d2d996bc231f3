<!-- The keys of a table that apply, with those that are seldom wanted folded away. -->
<script lang="ts">
  import Control from './Control.svelte';
  import Fold from './Fold.svelte';
  import type { Place } from './form.svelte';
  import { changesNote, summaryOf } from './summaries';

  const { places }: { places: Place[] } = $props();
  const applying = $derived(places.filter((it) => it.applies));
  const more = $derived(applying.filter(({ field }) => field.more));
</script>

{#each applying.filter(({ field }) => !field.more) as place (place.key)}<Control {place} />{/each}
{#if more.length > 0}
  {const note = $derived(more[0]?.standard === undefined ? summaryOf(more) : changesNote(more))}
  <Fold title="More" plain {note} places={more}>
    {#each more as place (place.key)}<Control {place} />{/each}
  </Fold>
{/if}
