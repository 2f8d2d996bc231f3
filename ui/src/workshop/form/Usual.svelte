<!-- A key, by its type alone. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Toggle from '../../parts/Toggle.svelte';
  import { blankOf } from './blanks';
  import Cases from './Cases.svelte';
  import Counts from './Counts.svelte';
  import Fields from './Fields.svelte';
  import Fold from './Fold.svelte';
  import type { Place } from './form.svelte';
  import Items from './Items.svelte';
  import Lines from './Lines.svelte';
  import Notes from './Notes.svelte';
  import Plain from './Plain.svelte';
  import Rows from './Rows.svelte';
  import { noteOf } from './summaries';

  interface Props {
    place: Place;
    /** It is in a frame that names it already. */
    bare?: boolean;
    /** It has a heading, where it would have a fold. */
    unfolded?: boolean;
    /** Above its keys or items, if it has any. */
    opening?: Snippet;
  }
  const { place, bare = false, unfolded = false, opening }: Props = $props();
  const { label, hint, input, none } = $derived(place.field);
  const isOff = $derived(place.value === null && none !== undefined);

  const Body = $derived.by(() => {
    if (input.type === 'table' && input.keys) return Counts;
    if (input.type === 'either') return Cases;
    if (input.type !== 'list' && input.type !== 'table') return undefined;
    const item = input.item.input;
    if (item.type === 'group') return item.fields.length > 2 || item.fields[0]?.key === 'name' ? Items : Rows;
    if (item.type === 'either') return Cases;
    const isPlain =
      ['choice', 'reference'].includes(item.type) || (item.type === 'text' && item.format === 'hex');
    return isPlain ? undefined : Lines;
  });
  const isSwitched = $derived(none !== undefined && (input.type === 'group' || Body === Lines));
  const isFolded = $derived(
    place.parent?.pattern === '' || place.parent?.pattern === 'rules'
      ? Body !== Lines
      : input.type === 'group' && !isSwitched,
  );
</script>

{#snippet body()}
  {#if isSwitched}
    <Toggle
      {label}
      hint={isOff ? none : hint}
      on={!isOff}
      onchange={(on) => place.change(on ? blankOf(place.form, place.field) : null)}
    />
  {:else if hint}<p class="soft">{hint}</p>{/if}
  <Notes {place} shown={Body === Counts ? [] : place.children} />
  {#if !isOff}
    {@render opening?.()}
    {#if Body}<Body {place} />{:else}<Fields places={place.children} />{/if}
  {/if}
{/snippet}

{#if !Body && input.type !== 'group'}
  <Plain {place} />
{:else if bare || (isSwitched && !isFolded)}
  <div class="stack">{@render body()}</div>
{:else if isFolded && !unfolded}
  <Fold title={label} note={noteOf([place])} places={[place]}>{@render body()}</Fold>
{:else}
  <fieldset class="stack tight">
    <legend class="label">{label}</legend>
    {@render body()}
  </fieldset>
{/if}

<style>
  legend {
    margin-bottom: 0.2rem;
  }
</style>
