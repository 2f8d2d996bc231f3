<script lang="ts">
  import { call } from '../../api/client';
  import { saveText } from '../../api/files';
  import type { RuleSetDraft, RuleSetSummary } from '../../api/wire';
  import OpenButton from '../../opening/OpenButton.svelte';
  import { attempt } from '../../shell/notices.svelte';
  import { go } from '../../shell/route.svelte';
  import { useCatalogue } from '../catalogue';
  import { duplicate, keepCopy, keepers } from '../keepers';
  import Shelf, { type Deed, type Lists, type Shelved } from '../Shelf.svelte';

  const { standard } = useCatalogue();

  async function list(): Promise<Lists> {
    const { rule_sets, deleted } = await call('rule_sets', { type: 'rule_sets' });
    const shelved = ({ id, name, playable }: RuleSetSummary): Shelved => ({
      id,
      name,
      detail: '',
      warning: playable ? undefined : 'Cannot be played yet',
    });
    return { kept: rule_sets.map(shelved), deleted: deleted.map(shelved) };
  }

  async function begin(draft: RuleSetDraft): Promise<void> {
    go(`rules/${(await keepCopy(keepers.rules, draft)).id}`);
  }

  const deeds: Deed[] = [
    ['copy', 'Duplicate', ({ id }) => duplicate(keepers.rules, id)],
    ['export', 'Export as a file', ({ id }) => saveText(keepers.rules.exporting(id))],
  ];
</script>

<Shelf
  bench="rules"
  invitation="Change any number or option, the weapons, the hand and the special deck. Then pick the rule set when a battle starts."
  {list}
  setDeleted={(rule_set, deleted) =>
    call('rule_sets', { type: deleted ? 'delete_rule_set' : 'restore_rule_set', rule_set })}
  {deeds}
>
  <OpenButton />
  <button class="button primary" onclick={() => attempt(begin({ ...standard, name: 'Our rules' }))}>
    New rule set
  </button>
</Shelf>
