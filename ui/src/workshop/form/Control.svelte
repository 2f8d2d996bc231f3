<!-- Any key of a draft: the game's own view of it, or else the usual one. -->
<script lang="ts">
  import type { Place } from './form.svelte';
  import Usual from './Usual.svelte';

  const { place }: { place: Place } = $props();
  const View = $derived(place.form.source.parts.views?.[place.pattern] ?? Usual);
</script>

<div data-place={JSON.stringify(place.path)}><View {place} /></div>
