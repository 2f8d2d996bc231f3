<!-- The building rules on their own: buildings, their clocks, and a button that advances time. -->
<script lang="ts">
  import type { BuildingId, Change, Measures, Model } from '../../../api/wire';
  import Aftermath from '../../../battle/Aftermath.svelte';
  import type { Battle } from '../../../battle/battle.svelte';
  import Log from '../../../battle/Log.svelte';
  import { recentWords } from '../../../battle/recent';
  import Recent from '../../../battle/Recent.svelte';
  import Reminders from '../../../battle/Reminders.svelte';
  import TopBar from '../../../battle/TopBar.svelte';
  import Icon from '../../../parts/Icon.svelte';
  import { count } from '../../../parts/names';
  import Sheet from '../../../parts/Sheet.svelte';
  import AddBuildingSheet from '../AddBuildingSheet.svelte';
  import BuildingTile from '../BuildingTile.svelte';
  import FireChecks from './FireChecks.svelte';
  import type { TrackerGame } from './game';
  import TrackedBuilding from './TrackedBuilding.svelte';
  import TrackerMenu from './TrackerMenu.svelte';

  const { battle }: { battle: Battle<TrackerGame> } = $props();
  let sheet = $state<'menu' | 'log' | 'add' | BuildingId>();
  const view = $derived(battle.now.view);
  const { buildings, simple } = $derived(view.village);
  const open = $derived(buildings.find((building) => building.id === sheet));
  const close = (): void => (sheet = undefined);
  const measure = (model: Model): Promise<Measures> => battle.ask({ type: 'building', model });
  const change = (change: Change): Promise<boolean> => battle.tell({ type: 'building', change });
</script>

<div class="screen">
  <TopBar {battle} onmenu={() => (sheet = 'menu')} onlog={() => (sheet = 'log')}>
    <span class="display time">Minute {view.minutes}{view.village.rain ? ', rain' : ''}</span>
  </TopBar>
  <main class="scrolls">
    <section class="buildings" aria-label="Buildings">
      {#each buildings as building (building.id)}
        <BuildingTile {building} {simple} onclick={() => (sheet = building.id)} />
      {:else}
        <p class="panel">
          For use with any rules. Measure a model to see how many it holds and how many can fire from it. Then
          tap it to shell it, burn it or loophole it, and advance the time as you play.
        </p>
      {/each}
      <button class="button" onclick={() => (sheet = 'add')}><Icon name="plus" />Add a building</button>
    </section>
    <Aftermath {battle} colours={[]} rolling={view.checks !== null} />
    <div class="recent"><Recent {battle} colours={[]} /></div>
    <div class="dock stack">
      {#if view.checks}
        {#key battle.now.step}<FireChecks {battle} checks={view.checks} />{/key}
      {:else}
        <div><Reminders reminders={view.reminders} /></div>
        <button class="button primary" aria-keyshortcuts="E" onclick={() => battle.tell({ type: 'advance' })}>
          <Icon name="clock" />Advance {count(view.round_minutes, 'minute')}
        </button>
      {/if}
    </div>
    <p class="unseen" role="status">
      {recentWords(battle.now.log)}
    </p>
  </main>
</div>

{#if open}
  <TrackedBuilding {battle} building={open} {measure} {change} onclose={close} />
{:else if sheet === 'add'}
  <AddBuildingSheet
    names={buildings.map(({ model }) => model.name)}
    {measure}
    onadd={(model) => change({ type: 'add', model })}
    onclose={close}
  />
{:else if sheet === 'log'}
  <Sheet title="Log" onclose={close}><Log {battle} colours={[]} onrewind={close} /></Sheet>
{:else if sheet === 'menu'}
  <TrackerMenu {battle} {change} onclose={close} />
{/if}

<style>
  .time {
    padding: 0 0.4rem;
    font-size: 1.2rem;
  }
  @media (max-width: 699px) {
    .time {
      flex: 1;
    }
  }
  main {
    display: flex;
    flex-direction: column;
    width: 100%;
    max-width: 56rem;
    margin: 0 auto;
  }
  .buildings {
    --house: 3.6rem;
    display: grid;
    flex: 1 1 0;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 21rem), 1fr));
    gap: 0.4rem;
    align-content: start;
    min-height: 5rem;
    padding: 0.5rem;
    overflow-y: auto;
  }
  .recent {
    display: flex;
    flex: 0 1 min(22dvh, 13rem);
    flex-direction: column;
  }
  .dock {
    gap: 0.3rem;
    padding: 0.4rem 0.5rem max(0.5rem, env(safe-area-inset-bottom));
  }
  .primary {
    min-height: 3.4rem;
  }
</style>
