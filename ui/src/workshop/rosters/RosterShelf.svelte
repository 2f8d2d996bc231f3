<script lang="ts">
  import { call } from '../../api/client';
  import { saveText } from '../../api/files';
  import type { RosterSummary } from '../../api/wire';
  import Icon from '../../parts/Icon.svelte';
  import { attempt } from '../../shell/notices.svelte';
  import { go } from '../../shell/route.svelte';
  import { duplicate, keepCopy, keepers } from '../keepers';
  import Shelf, { type Deed, type Lists, type Shelved } from '../Shelf.svelte';
  import ImportReminder from './ImportReminder.svelte';
  import ImportSheet from './ImportSheet.svelte';
  import { rosterDetail } from './units';

  let importing = $state(false);

  async function list(): Promise<Lists> {
    const { rosters, deleted } = await call('rosters', { type: 'rosters' });
    const shelved = (it: RosterSummary): Shelved => ({ ...it, detail: rosterDetail(it) });
    return { kept: rosters.map(shelved), deleted: deleted.map(shelved) };
  }

  async function begin(): Promise<void> {
    const { summary } = await keepCopy(keepers.rosters, { name: 'New roster', units: [], weapons: {} });
    go(`rosters/${summary.id}`);
  }

  const deeds: Deed[] = [
    ['copy', 'Duplicate', ({ id }) => duplicate(keepers.rosters, id)],
    [
      'export',
      'Export for a spreadsheet (CSV)',
      ({ id }) => saveText({ type: 'export_roster', roster: id, format: 'csv' }),
    ],
    ['export', 'Export with its photos (JSON)', ({ id }) => saveText(keepers.rosters.exporting(id))],
  ];
</script>

<Shelf
  bench="rosters"
  invitation="Build your army once, or bring it from a spreadsheet, BattleScribe, New Recruit or Army Forge. Then pick it for any battle."
  {list}
  setDeleted={(roster, deleted) =>
    call('rosters', { type: deleted ? 'delete_roster' : 'restore_roster', roster })}
  {deeds}
>
  {#snippet unfinished()}<ImportReminder />{/snippet}
  <button class="button" onclick={() => (importing = true)}><Icon name="import" />Import</button>
  <button class="button primary" onclick={() => attempt(begin())}>New roster</button>
</Shelf>

{#if importing}
  <ImportSheet onclose={() => (importing = false)} />
{/if}
