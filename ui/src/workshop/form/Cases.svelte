<!-- Things of several kinds, such as effects, each with the fields of its kind. -->
<script lang="ts">
  import type { Field } from '../../api/wire';
  import IconButton from '../../parts/IconButton.svelte';
  import Select from '../../parts/Select.svelte';
  import { caseOf, isOffered } from './blanks';
  import Fields from './Fields.svelte';
  import type { Place } from './form.svelte';
  import Notes from './Notes.svelte';
  import { withArticle } from './summaries';

  interface Props {
    /** A list of them, or only one. */
    place: Place;
    allows?: (kind: Field) => boolean;
    /** After one is added, moved or removed. */
    onchange?: () => unknown;
  }
  const { place, allows = () => true, onchange }: Props = $props();
  const list = $derived(place.field.input.type === 'list' ? place.field.input : undefined);
  const { label: noun, input } = $derived(list?.item ?? place.field);
  const kinds = $derived(input.type === 'either' ? input.cases : []);
  const offered = $derived(kinds.filter((kind) => isOffered(place.form, kind) && allows(kind)));
  const values = $derived(list ? ((place.value ?? []) as unknown[]) : []);
  let box: HTMLElement;

  /** A case with several fields has them in a table of their own. */
  const fieldsOf = (item: Place): Place[] =>
    item.children.flatMap((it) => (it.field.input.type === 'group' ? it.children : [it]));

  function choose(key: string): void {
    const kind = kinds.find((it) => it.key === key);
    const chosen = kind && caseOf(place.form, kind);
    place.change(list ? [...values, chosen] : chosen);
    onchange?.();
  }

  function move(from: number, to?: number): void {
    const moved = values.filter((_, at) => at !== from);
    if (to === undefined) box.querySelector<HTMLElement>(':scope > .field > select')?.focus();
    else moved.splice(to, 0, values[from]);
    place.change(moved);
    onchange?.();
  }
</script>

<div class="stack tight" bind:this={box}>
  {#each list ? place.children : [place] as item, at (`${at} ${item.case?.key}`)}
    {const label = $derived(item.case?.label ?? noun)}
    <div class="case stack tight" role="group" aria-label={label} data-place={JSON.stringify(item.path)}>
      <div class="row">
        <b class="grow">{label}</b>
        {#if at > 0}<span class="up">
            <IconButton icon="back" label="Move this {noun} up" onclick={() => move(at, at - 1)} />
          </span>{/if}
        {#if list}<IconButton icon="trash" label="Remove this {noun}" onclick={() => move(at)} />{/if}
      </div>
      {#if item.case?.hint}<p class="soft">{item.case.hint}</p>{/if}
      <Notes place={item} shown={item.children} />
      <Fields places={fieldsOf(item)} />
    </div>
  {/each}
  {#if offered.length > 0 && values.length < (list?.most ?? 1)}
    <Select
      label={list ? `Add ${withArticle(noun)}` : `${noun}: another kind`}
      bare
      options={offered.map(({ key, label }) => [key, label] as const)}
      onchange={choose}
    />
  {/if}
</div>

<style>
  .case {
    padding: 0 0.5rem 0.5rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
  }
  .row {
    gap: 0;
    min-height: var(--tap);
    margin: 0 -0.5rem -0.4rem 0;
    line-height: 1.15;
  }
  .up :global(svg) {
    rotate: 90deg;
  }
</style>
