<!-- A form that the app describes, so that a new rule needs no new screen. -->
<script lang="ts">
  import type { Field } from '../../api/wire';
  import Section from '../Section.svelte';
  import FieldInput from './FieldInput.svelte';
  import Fields from './Fields.svelte';
  import { changes, changesNote, type Values } from './values';

  const { fields, values, standard }: { fields: Field[]; values: Values; standard?: Values } = $props();
</script>

{#each fields as field (field.key)}
  {const { key, label, hint, input } = $derived(field)}
  {#if input.type === 'group'}
    {const [ours, usual] = $derived([values[key] as Values, standard?.[key] as Values | undefined])}
    <Section title={label} note={usual && changesNote(changes(input.fields, ours, usual))}>
      {#if hint}<p class="soft">{hint}</p>{/if}
      <Fields fields={input.fields} values={ours} standard={usual} />
    </Section>
  {:else}
    <FieldInput
      {field}
      value={values[key]}
      onchange={(value) => (values[key] = value)}
      standard={standard?.[key]}
    />
  {/if}
{/each}
