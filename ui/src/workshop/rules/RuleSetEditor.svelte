<script lang="ts">
  import { untrack } from 'svelte';
  import type { ReplyOf } from '../../api/client';
  import { houseParts } from '../../games/firefight/editor/house';
  import WorkedShot from '../../games/firefight/editor/WorkedShot.svelte';
  import PrintButton from '../../print/PrintButton.svelte';
  import { Autosave } from '../autosave.svelte';
  import { useCatalogue } from '../catalogue';
  import Editor from '../Editor.svelte';
  import Chapters from '../form/Chapters.svelte';
  import { Form, onlyKeys } from '../form/form.svelte';
  import Warnings from '../form/Warnings.svelte';
  import { keepers } from '../keepers';
  import NameField from '../NameField.svelte';
  import PlaytestButton from '../playtest/PlaytestButton.svelte';

  const { stored }: { stored: ReplyOf<'rule_set'> } = $props();
  const autosave = untrack(() => new Autosave(keepers.rules, stored));
  const { draft } = autosave;
  const catalogue = useCatalogue();
  const form = new Form({
    field: onlyKeys(catalogue.form, ['rules', 'weapons', 'cards']),
    file: draft,
    parts: houseParts,
    standard: catalogue.standard,
    get vocabulary() {
      return autosave.reply.vocabulary;
    },
    get warnings() {
      return autosave.reply.warnings;
    },
  });
</script>

<Editor {autosave}>
  {#snippet tools()}
    <PrintButton subject={{ rule_set: autosave.id }} offered={['cards', 'ruler', 'reference']} />
  {/snippet}
  <NameField label="Name of the rule set" bind:value={draft.name} />
  <PlaytestButton {draft} faults={autosave.reply.faults} isRuleSet />
  <Chapters place={form.root} chapters={form.source.parts.chapters} />
  {#snippet warnings()}<Warnings {form} />{/snippet}
  {#snippet footer()}<WorkedShot root={form.root} />{/snippet}
</Editor>
