<script lang="ts">
  import type { Snippet } from 'svelte';
  import icon from '../../../assets/icons/icon.svg';
  import { call } from '../api/client';
  import type { GameKind } from '../api/wire';
  import { games } from '../games/registry';
  import OpenDoor from '../host/OpenDoor.svelte';
  import OpenButton from '../opening/OpenButton.svelte';
  import Icon from '../parts/Icon.svelte';
  import IconButton from '../parts/IconButton.svelte';
  import Sheet from '../parts/Sheet.svelte';
  import Display from '../shell/Display.svelte';
  import { attempt } from '../shell/notices.svelte';
  import { preferences } from '../shell/preferences.svelte';
  import { benches, go } from '../shell/route.svelte';
  import Trouble from '../shell/Trouble.svelte';
  import Backups from './Backups.svelte';
  import LearnToPlay from './LearnToPlay.svelte';
  import { Library } from './library.svelte';
  import PatrolLink from './PatrolLink.svelte';
  import ReadyBattles from './ReadyBattles.svelte';
  import SavedBattles from './SavedBattles.svelte';
  import SavedRest from './SavedRest.svelte';
  import ScenarioCard from './ScenarioCard.svelte';

  const { children }: { children: Snippet } = $props();
  let displayOpen = $state(false);

  /** Goes back to the last table of buildings, if there is one. */
  async function trackBuildings(library: Library): Promise<void> {
    const last = library.battles.battles.find(({ game }) => game === 'buildings');
    const request = {
      type: 'new_battle',
      source: 'buildings',
      settings: { dice: preferences.dice },
    } as const;
    go(`battle/${(last ?? (await call('battle', request))).id}`);
  }
</script>

<svelte:head><title>Adjutant</title></svelte:head>

{#snippet cards({ own, scenarios }: Library, game: GameKind)}
  <ul>
    {#each own.filter(({ summary }) => summary.game === game) as { id, summary } (id)}
      <li><ScenarioCard scenario={summary} path="own/{id}" badge="Yours" /></li>
    {/each}
    {#each scenarios.filter((it) => it.game === game) as scenario (scenario.id)}
      {const badge = $derived(scenario === scenarios[0] ? 'Start here' : undefined)}
      <li><ScenarioCard {scenario} path="scenario/{scenario.id}" {badge} /></li>
    {/each}
  </ul>
{/snippet}

{#await Library.load() then library}
  <header>
    <div class="row">
      <img src={icon} alt="" />
      <div class="grow">
        <h1>Adjutant</h1>
        <p>Cards, dice and casualties</p>
      </div>
      <OpenButton bare />
      <IconButton icon="sliders" label="Display" onclick={() => (displayOpen = true)} />
    </div>
  </header>
  <main class="stack">
    {#if library.lessons.leads}<LearnToPlay {library} />{/if}
    <nav aria-label="Your own armies and rules">
      {#each Object.entries(benches) as [bench, { title, icon }] (bench)}
        <a class="button" href="#/{bench}"><Icon name={icon} />{title}</a>
      {/each}
    </nav>
    {@render children()}
    <OpenDoor />
    <SavedBattles {library} />
    <section class="stack" aria-labelledby="new">
      <div class="row">
        <h2 id="new" class="label grow">Start a firefight</h2>
        <a class="button" href="#/quick"><Icon name="bolt" />Quick battle</a>
      </div>
      <ReadyBattles periods={library.periods} />
      <PatrolLink />
      {@render cards(library, 'firefight')}
      <div class="row wrap others">
        <button class="button" onclick={() => attempt(trackBuildings(library))}>
          <Icon name="home" />Buildings, for any rules
        </button>
        {#if !library.lessons.leads}<LearnToPlay {library} />{/if}
      </div>
    </section>
    {#each Object.entries(games) as [id, { shelf }] (id)}
      {#if shelf && library.scenarios.some(({ game }) => game === id)}
        <section class="stack" aria-labelledby={id}>
          <div>
            <h2 {id} class="label">{shelf.title}</h2>
            <span class="soft">{shelf.note}</span>
          </div>
          {@render cards(library, id as GameKind)}
        </section>
      {/if}
    {/each}
    <SavedRest {library} />
    <Backups />
  </main>
{:catch error}
  <Trouble {error} />
{/await}

{#if displayOpen}
  <Sheet title="Display" onclose={() => (displayOpen = false)}><Display /></Sheet>
{/if}

<style>
  header {
    --focus: var(--brass);
    padding-top: env(safe-area-inset-top);
    border-bottom: 3px solid var(--brass);
    background: var(--bar);
    color: var(--on-bar);
  }
  header .row,
  main {
    max-width: 72rem;
    margin: auto;
    padding: clamp(0.7rem, 2.5vw, 1.8rem) 0.9rem;
  }
  img {
    width: clamp(3rem, 7vw, 5rem);
  }
  h1 {
    font-size: min(clamp(1.8rem, 4vw, 2.8rem), 7.2vw);
    letter-spacing: 0.12em;
    text-transform: uppercase;
  }
  p {
    font-size: clamp(0.8rem, 2vw, 1.1rem);
  }
  main {
    gap: clamp(1rem, 3vw, 1.5rem);
    margin-bottom: env(safe-area-inset-bottom);
  }
  nav {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    gap: clamp(0.35rem, 1.5vw, 0.75rem);
  }
  nav a {
    min-height: 3.2rem;
    border-color: transparent;
    box-shadow: var(--shadow);
    text-align: center;
  }
  @media (max-width: 560px) {
    nav a {
      flex-direction: column;
      gap: 0.1rem;
      padding: 0.3rem 0.1rem;
      font-size: min(0.88rem, 3.7vw);
    }
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 20rem), 1fr));
    gap: 0.75rem;
  }
  .others > :global(.button) {
    flex: 1 1 16rem;
    min-height: 3.2rem;
  }
</style>
