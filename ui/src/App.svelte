<script lang="ts">
  import type { Snippet } from 'svelte';
  import { call } from './api/client';
  import type { Catalogue } from './api/wire';
  import { Battle } from './battle/battle.svelte';
  import BattleScreen from './battle/BattleScreen.svelte';
  import { games, unscripted } from './games/registry';
  import Home from './home/Home.svelte';
  import ScenarioSetup from './home/ScenarioSetup.svelte';
  import Opening from './opening/Opening.svelte';
  import Frame from './shell/Frame.svelte';
  import { notices } from './shell/notices.svelte';
  import { currentRoute, goInstead } from './shell/route.svelte';
  import Trouble from './shell/Trouble.svelte';

  const { atHome }: { atHome?: Snippet } = $props();
  /** A draft that came from a file can have any shape. */
  const MISSHAPEN =
    'The editor cannot show this. It is kept as it was: export it from its list, and open that file to see its faults.';
  const route = $derived(currentRoute());

  async function workshop(): Promise<typeof import('./workshop/load') & { catalogue: Catalogue }> {
    const loaded = await import('./workshop/load');
    return { ...loaded, catalogue: await loaded.loadCatalogue() };
  }

  async function resume(): Promise<void> {
    const { battle, game } = await call('resume', { type: 'resume' });
    // Fetched while the battle opens. If it fails, the battle's screen says so.
    if (game) games[game].battle().catch(() => undefined);
    goInstead(battle === null ? 'home' : `battle/${battle}`);
  }
</script>

<svelte:window onhashchange={() => notices.clear()} />

<Frame>
  {#key route}
    {#if route.screen === 'battle'}
      {#await Battle.open(route.id) then battle}<BattleScreen {battle} />{:catch error}<Trouble
          {error}
        />{/await}
    {:else if route.screen === 'setup'}
      <ScenarioSetup source={route.source} />
    {:else if route.screen === 'workshop'}
      {#await workshop() then { Workshop, catalogue }}
        <svelte:boundary>
          <Workshop bench={route.bench} id={route.id} {catalogue} />
          {#snippet failed()}<Trouble error={MISSHAPEN} />{/snippet}
        </svelte:boundary>
      {:catch error}<Trouble {error} />{/await}
    {:else if route.screen === 'quick' || route.screen === 'patrol'}
      {#await unscripted[route.screen]() then { default: Screen }}<Screen
          campaign={route.campaign}
        />{:catch error}<Trouble {error} />{/await}
    {:else if route.screen === 'trouble'}
      <Trouble error={route.error} />
    {:else if route.screen === 'home'}
      <Home>{@render atHome?.()}</Home>
    {:else}
      {#await resume() catch error}<Trouble {error} />{/await}
    {/if}
  {/key}
  <Opening />
</Frame>
