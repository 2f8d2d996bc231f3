<script lang="ts">
  import { call } from '../../api/client';
  import { fileBody, LARGEST_FILE, saveText } from '../../api/files';
  import type { OwnScenario, Source } from '../../api/wire';
  import FileButton from '../../parts/FileButton.svelte';
  import Icon from '../../parts/Icon.svelte';
  import { unusedName } from '../../parts/names';
  import Sheet from '../../parts/Sheet.svelte';
  import { latest } from '../../shell/latest.svelte';
  import { attempt } from '../../shell/notices.svelte';
  import { go } from '../../shell/route.svelte';
  import Shelf, { type Deed, type Lists, type Shelved } from '../Shelf.svelte';

  const bundled = latest(() => call('scenarios', { type: 'scenarios' }));
  let choosing = $state(false);
  let names: string[] = [];

  async function list(): Promise<Lists> {
    const { scenarios, deleted } = await call('own_scenarios', { type: 'own_scenarios' });
    const shelved = ({ id, summary: { name, setting }, playable }: OwnScenario): Shelved => ({
      id,
      name,
      detail: [!playable && 'Not finished', setting].filter(Boolean).join(' · '),
    });
    names = scenarios.map(({ summary }) => summary.name);
    return { kept: scenarios.map(shelved), deleted: deleted.map(shelved) };
  }

  async function copy(source?: Source): Promise<number | null> {
    const { draft } = await call('scenario', { type: 'draft_scenario', source });
    const taken = [...names, ...(bundled.value?.scenarios.map(({ name }) => name) ?? [])];
    return (
      await call('scenario', {
        type: 'write_scenario',
        draft: { ...draft, name: unusedName(draft.name, taken) },
      })
    ).id;
  }

  async function begin(source?: Source): Promise<void> {
    go(`scenarios/${await copy(source)}`);
  }

  async function bring(file: File): Promise<void> {
    go(
      `scenarios/${(await call('scenario', { type: 'import_scenario', file: await fileBody(file, LARGEST_FILE) })).id}`,
    );
  }

  const deeds: Deed[] = [
    ['copy', 'Duplicate', ({ id }) => copy({ own: id })],
    ['export', 'Export as a file', ({ id }) => saveText({ type: 'export_scenario', scenario: id })],
  ];
</script>

<Shelf
  bench="scenarios"
  invitation="Set your own rosters against each other, with buildings, objectives, events and reinforcements. Or take one of ours and change it."
  {list}
  setDeleted={(scenario, deleted) =>
    call('own_scenarios', { type: deleted ? 'delete_scenario' : 'restore_scenario', scenario })}
  {deeds}
>
  <FileButton label="Import" onfile={(file) => attempt(bring(file))} />
  <button class="button primary" onclick={() => (choosing = true)}>New scenario</button>
</Shelf>

{#if choosing}
  <Sheet title="New scenario" onclose={() => (choosing = false)}>
    <button class="button primary" onclick={() => attempt(begin())}>From nothing</button>
    <h3 class="label">Or from a copy of</h3>
    {#each bundled.value?.scenarios ?? [] as { id, name } (id)}
      <button class="button" onclick={() => attempt(begin({ scenario: id }))}>
        <Icon name="copy" />{name}
      </button>
    {/each}
  </Sheet>
{/if}
