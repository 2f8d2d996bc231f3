<script lang="ts">
  import { untrack } from 'svelte';
  import type { ReplyOf } from '../../api/client';
  import Icon from '../../parts/Icon.svelte';
  import PrintButton from '../../print/PrintButton.svelte';
  import { Autosave } from '../autosave.svelte';
  import { useCatalogue } from '../catalogue';
  import Editor from '../Editor.svelte';
  import Control from '../form/Control.svelte';
  import { keepers } from '../keepers';
  import NameField from '../NameField.svelte';
  import { rosterForm } from './form';
  import TemplateSheet from './TemplateSheet.svelte';
  import UnitList from './UnitList.svelte';
  import { armoury, rosterDetail } from './units';

  const { stored }: { stored: ReplyOf<'roster'> } = $props();
  const catalogue = useCatalogue();
  const autosave = untrack(() => new Autosave(keepers.rosters, stored));
  const roster = autosave.draft;
  const [units, weapons] = rosterForm(roster, catalogue).root.children;
  let adding = $state(untrack(() => roster.units.length === 0));
</script>

<Editor {autosave}>
  {#snippet tools()}<PrintButton subject={{ roster: autosave.id }} offered={['units']} />{/snippet}
  <NameField label="Name of the roster" bind:value={roster.name} />
  <section class="tile units" aria-label="Units">
    <p class="label">{rosterDetail(autosave.reply.summary)}</p>
    {#if units}<UnitList place={units} armoury={armoury(roster.weapons, catalogue)} />{/if}
  </section>
  {#if weapons}<Control place={weapons} />{/if}
  {#if adding}<TemplateSheet units={roster.units} onclose={() => (adding = false)} />{/if}
  {#snippet footer()}
    <button class="button primary" onclick={() => (adding = true)}><Icon name="plus" />Add units</button>
  {/snippet}
</Editor>

<style>
  .units {
    padding: 0.2rem 0.1rem 0.2rem 0.7rem;
  }
  p {
    padding: 0.45rem 0;
  }
</style>
