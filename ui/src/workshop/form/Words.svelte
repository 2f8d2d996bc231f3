<!-- Whatever is typed: a name, a length, some hexes, or a story that can quote the scenario's figures. -->
<script lang="ts">
  import Select from '../../parts/Select.svelte';
  import TextField from '../../parts/TextField.svelte';
  import NameField from '../NameField.svelte';
  import type { Place } from './form.svelte';
  import { capital } from './summaries';

  const { place, onchange }: { place: Place; onchange: (value: unknown) => unknown } = $props();
  const { input, none } = $derived(place.field);
  const { figures, readings, queries } = $derived(place.form.source.vocabulary);
  const label = $derived(
    place.parent?.isCollection ? `${capital(place.field.label)} ${Number(place.key) + 1}` : place.field.label,
  );
  const text = $derived(Array.isArray(place.value) ? place.value.join(', ') : String(place.value ?? ''));
  const { format, longest } = $derived(input.type === 'text' ? input : { format: '', longest: undefined });
  const LONGEST_LINE = 80;
  const lines = $derived(
    input.type === 'list' ? 2 : (longest ?? 0) > 1000 ? 6 : (longest ?? 0) > LONGEST_LINE ? 3 : undefined,
  );
  const placeholder = $derived(input.type === 'list' ? '0306, 0307' : format === 'hex' ? '0306' : undefined);

  const roles = { us: 'This side', foe: 'Its foe', this: 'This unit', other: 'The other unit' };
  const quotes = $derived.by((): [string, string][] => {
    if (format !== 'message') return format === 'story' ? figures : [];
    const numbers = queries.filter((it) => !it.takes_units && !it.is_test);
    return [
      ...Object.entries(roles),
      ...numbers.map(({ name, arguments: all, label }) => [
        all.length ? `${name}(${all.join(', ')})` : name,
        label,
      ]),
    ].map(([quote, label = '']) => [`{${quote}}`, capital(label)]);
  });
  let box: HTMLElement;
  /** The way to quote a figure is offered once the text is being written. */
  let isInUse = $state(false);

  function typed(text: string): unknown {
    if (input.type === 'list')
      return onchange(text.match(/[^\s,;][^,;\n]*?\d{3,4}\b|[^\s,;][^,;\n]*/g) ?? []);
    return onchange(none !== undefined && !text.trim() ? null : text);
  }

  function quote(figure: string): unknown {
    const at = box.querySelector<HTMLInputElement>('textarea, input')?.selectionEnd ?? text.length;
    return onchange(text.slice(0, at) + figure + text.slice(at));
  }
</script>

<div class="stack tight" bind:this={box} onfocusin={() => (isInUse = true)}>
  {#if format === 'name'}
    <NameField {label} value={text} {onchange} />
  {:else}
    <TextField {label} {longest} {lines} {placeholder} value={text} onchange={typed} />
  {/if}
  {#if format === 'story' && readings[text]}<p class="soft reading">{readings[text]}</p>{/if}
  {#if isInUse && quotes.length > 0}<Select
      label="Put in a figure"
      bare
      options={quotes}
      onchange={quote}
    />{/if}
</div>

<style>
  .reading {
    padding-left: 0.5rem;
    border-left: 3px solid var(--line);
    font-style: italic;
  }
</style>
