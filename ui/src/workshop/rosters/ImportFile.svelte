<!-- How the file as a whole was read. -->
<script lang="ts">
  import { count } from '../../parts/names';
  import Select from '../../parts/Select.svelte';
  import NameField from '../NameField.svelte';
  import type { Import } from './importing.svelte';
  import ImportNote from './ImportNote.svelte';
  import { fileNotes } from './importNotes';
  import { size } from './units';

  const { pending }: { pending: Import } = $props();
  const { format, units, points, total, sheets, sheet, encoding, faults } = $derived(pending.reading);
  const summary = $derived.by(() => {
    const stored = units.flatMap((unit) => unit.stored);
    const figures = stored.reduce((sum, unit) => sum + size(unit), 0);
    const vehicles = stored.filter((unit) => unit.vehicle).length;
    const cost = total?.counted ?? points;
    const parts = [
      figures && count(figures, 'figure'),
      vehicles && count(vehicles, 'vehicle'),
      cost && count(cost, 'point'),
    ];
    return [format, ...parts].filter(Boolean).join(' · ');
  });
  const assumed = $derived(encoding?.assumed && encoding.choices.find(({ name }) => name === encoding.name));
</script>

<section class="panel stack" aria-label="The file">
  <NameField label="Name of the roster" value={pending.name} onchange={(name) => pending.rename(name)} />
  <p class="soft">{summary}<br />Nothing is stored yet. Tap a unit to correct it.</p>
  {#if sheets.length > 1}
    <Select
      label="Sheet"
      options={sheets.map((name) => [name, name] as const)}
      value={pending.choices.sheet ?? sheet ?? ''}
      onchange={(name) => pending.pickSheet(name)}
    />
  {/if}
  {#if encoding}
    {#if assumed}
      <ImportNote
        texts={[
          `The file is not Unicode, so ${assumed.label} was assumed. If names look wrong, pick another.`,
        ]}
      />
    {/if}
    <Select
      label="Encoding"
      bare={Boolean(assumed)}
      options={encoding.choices.map(({ name, label }) => [name, label] as const)}
      value={pending.choices.encoding ?? encoding.name}
      onchange={(name) => pending.pickEncoding(name)}
    />
  {/if}
  <ImportNote texts={fileNotes(pending.reading)} />
  {#each faults as fault, index (index)}<p class="wrong" role="alert">{fault}</p>{/each}
</section>

<style>
  section {
    --gap: 0.45rem;
    padding: 0.6rem 0.7rem;
  }
</style>
