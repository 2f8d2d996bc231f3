<script lang="ts">
  import { call } from '../../api/client';
  import { saveText } from '../../api/files';
  import type { RuleSetDraft, RuleSetSummary } from '../../api/wire';
  import OpenButton from '../../opening/OpenButton.svelte';
  import Icon from '../../parts/Icon.svelte';
  import { latest } from '../../shell/latest.svelte';
  import { attempt } from '../../shell/notices.svelte';
  import { go } from '../../shell/route.svelte';
  import { useCatalogue } from '../catalogue';
  import Entry from '../Entry.svelte';
  import { duplicate, keepCopy, keepers } from '../keepers';
  import Shelf, { type Deed, type Lists, type Shelved } from '../Shelf.svelte';

  const { standard } = useCatalogue();
  const bundled = latest(() => call('bundled_rule_sets', { type: 'bundled_rule_sets' }));
  const starters = $derived(bundled.value?.rule_sets ?? []);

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
    const taken = starters.map(({ name }) => name);
    go(`rules/${(await keepCopy(keepers.rules, draft, taken)).id}`);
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
  {#snippet starts()}
    <section class="stack tight" aria-labelledby="starters">
      <h2 id="starters" class="label">Start from a copy of ours</h2>
      <ul class="panel">
        {#each starters as { id, name, summary, draft } (id)}
          <Entry {name} detail={summary} onclick={() => attempt(begin(draft))}>
            {#snippet emblem()}<Icon name="copy" />{/snippet}
          </Entry>
        {/each}
      </ul>
    </section>
  {/snippet}
  <OpenButton />
  <button class="button primary" onclick={() => attempt(begin({ ...standard, name: 'Our rules' }))}>
    New rule set
  </button>
</Shelf>
