<!-- How many of each, as in a force. -->
<script lang="ts">
  import IconButton from '../../parts/IconButton.svelte';
  import Select from '../../parts/Select.svelte';
  import Stepper from '../../parts/Stepper.svelte';
  import type { Place } from './form.svelte';
  import { withArticle } from './summaries';

  const { place }: { place: Place } = $props();
  const { input } = $derived(place.field);
  const counts = $derived((place.value ?? {}) as Record<string, number>);
  const names = $derived(new Map(input.type === 'table' ? place.form.namesOf(input.keys ?? '') : []));
  const item = $derived(input.type === 'table' ? input.item : place.field);
  const most = $derived(item.input.type === 'number' ? item.input.most : undefined);
  const set = (id: string, count: number): unknown => place.change({ ...counts, [id]: count });
  const drop = (id: string): unknown =>
    place.change(Object.fromEntries(Object.entries(counts).filter(([other]) => other !== id)));
</script>

{#each Object.entries(counts) as [id, value] (id)}
  {const label = $derived(names.get(id) ?? id)}
  <div class="row">
    <div class="grow"><Stepper {label} least={0} {most} {value} onchange={(count) => set(id, count)} /></div>
    <IconButton icon="trash" label="Remove {label}" onclick={() => drop(id)} />
  </div>
{/each}
<Select
  label="Add {withArticle(item.label)}"
  bare
  options={[...names].filter(([id]) => !(id in counts))}
  onchange={(id) => set(id, 1)}
/>

<style>
  .row {
    gap: 0;
  }
</style>
