<script lang="ts">
  import { untrack } from 'svelte';
  import { call, type ReplyOf } from '../../api/client';
  import Icon from '../../parts/Icon.svelte';
  import PrintButton from '../../print/PrintButton.svelte';
  import { Autosave } from '../autosave.svelte';
  import { useCatalogue } from '../catalogue';
  import Editor from '../Editor.svelte';
  import NameField from '../NameField.svelte';
  import WeaponTable from '../rules/WeaponTable.svelte';
  import TemplateSheet from './TemplateSheet.svelte';
  import UnitList from './UnitList.svelte';
  import { armoury, rosterDetail } from './units';

  const { stored }: { stored: ReplyOf<'roster'> } = $props();
  const catalogue = useCatalogue();
  let summary = $state.raw(untrack(() => stored.summary));
  const roster = $state(untrack(() => ({ name: summary.name, draft: stored.roster })));
  let adding = $state(untrack(() => roster.draft.units.length === 0));
  const autosave = new Autosave(
    () => roster,
    async (changed) =>
      ({ summary } = await call('roster', { type: 'write_roster', roster: summary.id, ...changed })),
  );
</script>

<Editor title={roster.name} bench="rosters" {autosave}>
  {#snippet tools()}<PrintButton subject={{ roster: summary.id }} offered={['units']} />{/snippet}
  <NameField label="Name of the roster" bind:value={roster.name} />
  <section class="tile units" aria-label="Units">
    <p class="label">{rosterDetail(summary)}</p>
    <UnitList units={roster.draft.units} armoury={armoury(roster.draft.weapons, catalogue)} />
  </section>
  <WeaponTable title="Its own weapons" weapons={roster.draft.weapons} units={roster.draft.units} />
  {#snippet footer()}
    <button class="button primary" onclick={() => (adding = true)}><Icon name="plus" />Add units</button>
  {/snippet}
</Editor>

{#if adding}<TemplateSheet units={roster.draft.units} onclose={() => (adding = false)} />{/if}

<style>
  .units {
    padding: 0.2rem 0.1rem 0.2rem 0.7rem;
  }
  p {
    padding: 0.45rem 0;
  }
</style>
