<script lang="ts">
  import { call } from '../../api/client';
  import { saveText } from '../../api/files';
  import type { OwnScenario } from '../../api/wire';
  import OpenButton from '../../opening/OpenButton.svelte';
  import { duplicate, keepers } from '../keepers';
  import Shelf, { type Deed, type Lists, type Shelved } from '../Shelf.svelte';
  import NewScenario from './NewScenario.svelte';

  let choosing = $state(false);

  async function list(): Promise<Lists> {
    const { scenarios, deleted } = await call('own_scenarios', { type: 'own_scenarios' });
    const shelved = ({ id, summary: { name, setting }, playable }: OwnScenario): Shelved => ({
      id,
      name,
      detail: setting,
      warning: playable ? undefined : 'Not finished',
    });
    return { kept: scenarios.map(shelved), deleted: deleted.map(shelved) };
  }

  const deeds: Deed[] = [
    ['copy', 'Duplicate', ({ id }) => duplicate(keepers.scenarios, id)],
    ['export', 'Export as a file', ({ id }) => saveText(keepers.scenarios.exporting(id))],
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
  <OpenButton />
  <button class="button primary" onclick={() => (choosing = true)}>New scenario</button>
</Shelf>

{#if choosing}<NewScenario onclose={() => (choosing = false)} />{/if}
