<!-- A section of a form, which is marked while something in it is wrong, and opens to show that. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Section from '../Section.svelte';
  import type { Place } from './form.svelte';

  interface Props {
    title: string;
    note?: string;
    places: Place[];
    open?: boolean;
    /** It is a line within another section. */
    plain?: boolean;
    children: Snippet;
  }
  let { title, note, places, open = $bindable(false), plain, children }: Props = $props();
  $effect.pre(() => {
    if (places.some((it) => it.isSought)) open = true;
  });
</script>

<Section {title} {note} {plain} warned={places.some((it) => it.warnings.length > 0)} bind:open {children} />
