<!-- A list of plain values: so many with a label each, or as many as are wanted. -->
<script lang="ts">
  import { tick } from 'svelte';
  import Icon from '../../parts/Icon.svelte';
  import IconButton from '../../parts/IconButton.svelte';
  import { blankOf } from './blanks';
  import Control from './Control.svelte';
  import { Place } from './form.svelte';
  import { withArticle } from './summaries';

  const { place }: { place: Place } = $props();
  const { item, labels, most } = $derived(
    place.field.input as Extract<Place['field']['input'], { type: 'list' }>,
  );
  const values = $derived((place.value ?? []) as unknown[]);
  let adder = $state<HTMLElement>();

  async function add(): Promise<void> {
    place.change([...values, blankOf(place.form, item)]);
    await tick();
    adder?.previousElementSibling?.querySelector<HTMLElement>('input, textarea')?.focus();
  }

  function remove(at: number): void {
    place.change(values.filter((_, other) => other !== at));
    adder?.focus();
  }
</script>

{#each place.children as line, at (at)}
  {#if labels[at]}
    <Control place={new Place(place.form, { ...item, label: labels[at] }, line.path, place)} />
  {:else}
    <div class="row">
      <div class="grow"><Control place={line} /></div>
      <IconButton icon="trash" label="Remove {item.label} {at + 1}" onclick={() => remove(at)} />
    </div>
  {/if}
{/each}
{#if labels.length === 0}
  <button class="button" bind:this={adder} disabled={values.length >= most} onclick={add}>
    <Icon name="plus" />Add {withArticle(item.label)}
  </button>
{/if}

<style>
  .row {
    gap: 0;
  }
</style>
