<!-- A key with one value, and the way back to the standard one. -->
<script lang="ts">
  import type { Json } from '../../battle/unchanged';
  import Choice from '../../parts/Choice.svelte';
  import Icon from '../../parts/Icon.svelte';
  import { isSame } from '../../parts/options';
  import Select from '../../parts/Select.svelte';
  import Stepper from '../../parts/Stepper.svelte';
  import Toggle from '../../parts/Toggle.svelte';
  import { copyOf } from '../catalogue';
  import { blankOf } from './blanks';
  import Dice from './Dice.svelte';
  import Distance from './Distance.svelte';
  import type { Place } from './form.svelte';
  import FormulaField from './FormulaField.svelte';
  import HandEditor from './HandEditor.svelte';
  import Notes from './Notes.svelte';
  import Picks from './Picks.svelte';
  import { optionsOf, said } from './summaries';
  import Words from './Words.svelte';

  const { place }: { place: Place } = $props();
  const { form, field, value, standard } = $derived(place);
  const { label, hint, input, none } = $derived(field);
  const FITS_A_PHONE = 36;
  const LONGEST_QUOTE = 30;

  /** The figures that the draft states though they are as standard. */
  const file = $derived(form.source.file as { fixed?: string[][] });
  const isFixed = $derived(
    !!form.source.parts.takesHouseRules && !!file.fixed?.some((it) => isSame(it, place.path)),
  );
  const isChanged = $derived(standard !== undefined && !isSame(value, standard));
  const usual = $derived.by(() => {
    const text = said(form, field, standard);
    return text && text.length <= LONGEST_QUOTE ? text : 'how it was';
  });

  function onchange(to: unknown): unknown {
    if (form.source.parts.takesHouseRules && standard !== undefined && isSame(to, standard) && !isFixed)
      file.fixed = [...(file.fixed ?? []), place.path];
    return place.change(to);
  }

  function reset(): unknown {
    if (isFixed) file.fixed = file.fixed?.filter((it) => !isSame(it, place.path));
    return place.change(copyOf(standard));
  }

  /** Nothing is like itself, or turns into itself. */
  const options = $derived.by(() => {
    const owner = place.parent?.parent?.isCollection ? place.parent : undefined;
    const isOwnKind = input.type === 'reference' && owner?.parent?.key.startsWith(input.to);
    const own = isOwnKind && ((owner?.value as Json).id ?? owner?.key);
    const all = optionsOf(form, input.type === 'list' ? input.item : field);
    return all.filter(([id]) => id !== own);
  });
  const switchOn = (on: boolean): unknown => onchange(on ? blankOf(form, field) : null);
</script>

{#snippet whether(on: boolean)}
  {#if none}<Toggle {label} hint={on ? undefined : none} {on} onchange={switchOn} />{/if}
{/snippet}

<div class={{ changed: isChanged || isFixed }}>
  {#if input.type === 'toggle'}
    <Toggle {label} {hint} on={value === true} {onchange} />
  {:else if input.type === 'number' && !input.distance}
    {const bounds = $derived({ least: input.least, most: input.most, by: input.fraction ? 0.5 : 1 })}
    {#if none === undefined}
      <Stepper {label} {hint} {...bounds} value={value as number} {onchange} />
    {:else}
      <div class="row optional">
        <Toggle {label} hint={value === null ? none : hint} on={value !== null} onchange={switchOn} />
        {#if value !== null}<Stepper {label} bare {...bounds} value={value as number} {onchange} />{/if}
      </div>
    {/if}
  {:else}
    {#if input.type === 'numbers'}
      {@render whether(!!value)}
      {#if value}<HandEditor {label} bounds={input} hand={value as number[]} {onchange} />{/if}
    {:else if input.type === 'number'}
      {@render whether(value !== null)}
      {#if value !== null}<Distance
          {label}
          bare={!!none}
          most={input.most}
          value={value as number | string}
          {onchange}
        />{/if}
    {:else if input.type === 'text' && input.format === 'amount'}
      {@render whether(value !== null)}
      {#if value !== null}<Dice {label} bare={!!none} value={String(value)} {onchange} />{/if}
    {:else if input.type === 'formula'}
      <FormulaField {place} condition={input.condition} {onchange} />
    {:else if input.type === 'reference' && input.several}
      <Picks
        {label}
        {options}
        none={none ?? (input.to === 'units' ? 'All' : undefined)}
        negates={input.to === 'units'}
        picked={String(value ?? '')
          .split(/\s+/)
          .filter(Boolean)}
        onchange={(picked) => onchange(picked.join(' ') || (none ? null : ''))}
      />
    {:else if input.type === 'list' && input.item.input.type !== 'text'}
      <Picks {label} {options} {none} picked={(value ?? []) as string[]} {onchange} />
    {:else if input.type === 'choice' || input.type === 'reference'}
      {const all = $derived<[unknown, string][]>(none === undefined ? options : [[null, none], ...options])}
      {const isFew = $derived(
        input.type === 'choice' && all.map(([, text]) => text).join('  ').length <= FITS_A_PHONE,
      )}
      {#if isFew}
        <Choice {label} options={all} {value} {onchange} />
      {:else}
        <Select
          {label}
          options={all}
          {value}
          prompt={all.length ? undefined : 'There is none yet'}
          {onchange}
        />
      {/if}
    {:else}
      <Words {place} {onchange} />
    {/if}
    {const about = $derived((input.type === 'choice' && input.hints[value as string]) || hint)}
    {#if about}<p class="soft">{about}</p>{/if}
  {/if}
  <Notes {place} />
  {#if isChanged}
    <button class="row back" aria-label="{label}: back to {usual}" onclick={reset}>
      <Icon name="undo" />Back to {usual}
    </button>
  {:else if isFixed}
    <button class="row back" aria-label="{label}: leave it to the house rules" onclick={reset}>
      <Icon name="undo" />Leave it to the house rules
    </button>
  {/if}
</div>

<style>
  .changed {
    margin-left: -0.45rem;
    padding-left: calc(0.45rem - 3px);
    border-left: 3px solid var(--brass);
  }
  .optional {
    gap: 0;
    justify-content: space-between;
  }
  p {
    margin-top: 0.2rem;
    line-height: 1.2;
  }
  .back {
    --icon: 1rem;
    gap: 0.3rem;
    min-height: var(--tap);
    color: var(--warn);
    font-size: 0.9rem;
    font-weight: 600;
    text-align: left;
  }
</style>
