<script lang="ts">
  import { untrack } from 'svelte';
  import { call, type ReplyOf } from '../../api/client';
  import PrintButton from '../../print/PrintButton.svelte';
  import { Autosave } from '../autosave.svelte';
  import Editor from '../Editor.svelte';
  import NameField from '../NameField.svelte';
  import Deck from './Deck.svelte';
  import RulesForm from './RulesForm.svelte';
  import WeaponTable from './WeaponTable.svelte';

  const { stored }: { stored: ReplyOf<'rule_set'> } = $props();
  const rule_set = untrack(() => stored.id);
  const draft = $state(untrack(() => stored.draft));
  let faults = $state.raw(untrack(() => stored.faults));
  const autosave = new Autosave(
    () => draft,
    async (changed) =>
      ({ faults } = await call('rule_set', { type: 'write_rule_set', rule_set, draft: changed })),
  );
</script>

<Editor title={draft.name} bench="rules" {autosave} {faults}>
  {#snippet tools()}<PrintButton subject={{ rule_set }} offered={['cards', 'ruler', 'reference']} />{/snippet}
  <NameField label="Name of the rule set" bind:value={draft.name} />
  <div class="stack tight">
    <Deck cards={draft.cards} />
    <WeaponTable weapons={draft.weapons} />
    <RulesForm rules={draft.rules} />
  </div>
</Editor>
