<script lang="ts">
  import { call } from '../../../api/client';
  import { device } from '../../../api/device.svelte';
  import type { Change } from '../../../api/wire';
  import type { Battle } from '../../../battle/battle.svelte';
  import { diceModes } from '../../../battle/words';
  import Choice from '../../../parts/Choice.svelte';
  import Icon from '../../../parts/Icon.svelte';
  import Rulebook from '../../../parts/Rulebook.svelte';
  import Sheet from '../../../parts/Sheet.svelte';
  import Stepper from '../../../parts/Stepper.svelte';
  import { latest } from '../../../shell/latest.svelte';
  import { attempt } from '../../../shell/notices.svelte';
  import { go } from '../../../shell/route.svelte';
  import Conditions from '../Conditions.svelte';
  import PrintChoices from '../../../print/PrintChoices.svelte';
  import type { TrackerGame } from './game';

  interface Props {
    battle: Battle<TrackerGame>;
    change: (change: Change) => Promise<boolean>;
    onclose: () => void;
  }
  const { battle, change, onclose }: Props = $props();
  const view = $derived(battle.now.view);
  const book = latest(() => battle.ask({ type: 'rules' }));

  async function startAfresh(): Promise<void> {
    const [rules, settings] = [{ buildings: { base: view.village.base } }, { dice: view.dice }];
    const table = await attempt(call('battle', { type: 'new_battle', source: 'buildings', rules, settings }));
    if (!table) return;
    onclose();
    go(`battle/${table.id}`);
  }
</script>

<Sheet title={battle.now.name} {onclose}>
  <a class="button" href="#/home"><Icon name="home" />All battles</a>
  {#if !device.guest}
    <button class="button" onclick={startAfresh}><Icon name="plus" />Start a new table</button>
    <p class="soft">This one is kept under All battles.</p>
  {/if}
  <Conditions
    village={view.village}
    onrain={(rain) => change({ type: 'rain', rain })}
    onbase={(size) => change({ type: 'base', size })}
  />
  <Choice
    label="Dice"
    options={diceModes}
    value={view.dice}
    onchange={(mode) => battle.tell({ type: 'dice', mode })}
  />
  <button class="button" onclick={() => battle.tell({ type: 'advance', minutes: 1 })}>
    Advance 1 minute
  </button>
  <Stepper
    label="Correct the minute shown"
    least={0}
    value={view.minutes}
    onchange={(minutes) => battle.tell({ type: 'set_time', minutes })}
  />
  <PrintChoices subject={{ battle: battle.now.id }} offered={['buildings', 'reference']} />
  <Rulebook rules={book.value?.rules ?? []} />
</Sheet>
