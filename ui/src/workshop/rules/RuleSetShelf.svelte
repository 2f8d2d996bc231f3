<script lang="ts">
  import { call } from '../../api/client';
  import type { Named, RuleSetDraft } from '../../api/wire';
  import { unusedName } from '../../parts/names';
  import { attempt } from '../../shell/notices.svelte';
  import { go } from '../../shell/route.svelte';
  import { useCatalogue } from '../catalogue';
  import Shelf, { type Deed, type Lists, type Shelved } from '../Shelf.svelte';

  const { standard } = useCatalogue();
  let names: string[] = [];

  async function list(): Promise<Lists> {
    const { rule_sets, deleted } = await call('rule_sets', { type: 'rule_sets' });
    const shelved = (it: Named): Shelved => ({ ...it, detail: '' });
    names = rule_sets.map(({ name }) => name);
    return { kept: rule_sets.map(shelved), deleted: deleted.map(shelved) };
  }

  async function add(draft: RuleSetDraft, name = draft.name): Promise<number> {
    return (
      await call('rule_set', { type: 'write_rule_set', draft: { ...draft, name: unusedName(name, names) } })
    ).id;
  }

  async function begin(): Promise<void> {
    go(`rules/${await add(standard, 'Our rules')}`);
  }

  const deeds: Deed[] = [
    [
      'copy',
      'Duplicate',
      async ({ id }) => add((await call('rule_set', { type: 'rule_set', rule_set: id })).draft),
    ],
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
  <button class="button primary" onclick={() => attempt(begin())}>New rule set</button>
</Shelf>
