<script lang="ts">
  import { untrack } from 'svelte';
  import type { ReplyOf } from '../../api/client';
  import PrintButton from '../../print/PrintButton.svelte';
  import { Autosave } from '../autosave.svelte';
  import Editor from '../Editor.svelte';
  import Faults from '../Faults.svelte';
  import { keepers } from '../keepers';
  import NameField from '../NameField.svelte';
  import Deck from './Deck.svelte';
  import RulesForm from './RulesForm.svelte';
  import WeaponTable from './WeaponTable.svelte';

  const { stored }: { stored: ReplyOf<'rule_set'> } = $props();
  const autosave = untrack(() => new Autosave(keepers.rules, stored));
  const { draft } = autosave;
</script>

<Editor {autosave}>
  {#snippet tools()}
    <PrintButton subject={{ rule_set: autosave.id }} offered={['cards', 'ruler', 'reference']} />
  {/snippet}
  <NameField label="Name of the rule set" bind:value={draft.name} />
  <div class="stack tight">
    <Deck cards={draft.cards} />
    <WeaponTable weapons={draft.weapons} />
    <RulesForm rules={draft.rules} />
  </div>
  {#snippet warnings()}<Faults faults={autosave.reply.faults} />{/snippet}
</Editor>
