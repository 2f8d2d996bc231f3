<script lang="ts">
  import type { Field } from '../../api/wire';
  import Choice from '../../parts/Choice.svelte';
  import Icon from '../../parts/Icon.svelte';
  import Select from '../../parts/Select.svelte';
  import Stepper from '../../parts/Stepper.svelte';
  import TextField from '../../parts/TextField.svelte';
  import Toggle from '../../parts/Toggle.svelte';
  import { copyOf } from '../catalogue';
  import HandEditor from './HandEditor.svelte';

  interface Props {
    field: Field;
    value: unknown;
    /** If there is one to go back to. */
    standard?: unknown;
    onchange: (value: unknown) => unknown;
  }
  const { field, value, standard, onchange }: Props = $props();
  const { label, hint, input } = $derived(field);
  const changed = $derived(standard !== undefined && JSON.stringify(value) !== JSON.stringify(standard));
  const FEW = 4;
  const usual = $derived.by(() => {
    if (input.type === 'choice') return input.options[standard as string];
    if (input.type === 'toggle') return standard ? 'yes' : 'no';
    return standard === null ? 'none' : [standard].flat().join(', ');
  });
</script>

<div class={{ changed }}>
  {#if input.type === 'toggle'}
    <Toggle {label} {hint} on={value as boolean} {onchange} />
  {:else if input.type === 'number'}
    {#if input.optional}
      <Toggle
        label="{label}: no limit"
        on={value === null}
        onchange={(none) => onchange(none ? null : input.least)}
      />
    {/if}
    {#if value !== null}<Stepper
        {label}
        {hint}
        least={input.least}
        most={input.most}
        value={value as number}
        {onchange}
      />{/if}
  {:else}
    {#if input.type === 'numbers'}
      <HandEditor {label} bounds={input} hand={value as number[]} {onchange} />
    {:else if input.type === 'choice'}
      {const Picker = $derived(Object.keys(input.options).length > FEW ? Select : Choice)}
      <Picker {label} options={input.options} value={value as string} {onchange} />
    {:else if input.type === 'text'}<TextField
        {label}
        longest={input.longest}
        value={value as string}
        {onchange}
      />
    {/if}
    {#if hint}<p class="soft">{hint}</p>{/if}
  {/if}
  {#if changed}
    <button class="row" aria-label="{label}: back to {usual}" onclick={() => onchange(copyOf(standard))}>
      <Icon name="undo" />Back to {usual}
    </button>
  {/if}
</div>

<style>
  .changed {
    margin-left: -0.45rem;
    padding-left: calc(0.45rem - 3px);
    border-left: 3px solid var(--brass);
  }
  p {
    margin-top: 0.2rem;
  }
  button {
    --icon: 1rem;
    gap: 0.3rem;
    min-height: var(--tap);
    color: var(--warn);
    font-size: 0.9rem;
    font-weight: 600;
  }
</style>
