<script lang="ts">
  import icon from '../../../assets/icons/icon.svg';
  import { call } from '../api/client';
  import { fileBody } from '../api/files';
  import FileButton from '../parts/FileButton.svelte';
  import Icon from '../parts/Icon.svelte';
  import IconButton from '../parts/IconButton.svelte';
  import Sheet from '../parts/Sheet.svelte';
  import Display from '../shell/Display.svelte';
  import { attempt } from '../shell/notices.svelte';
  import { preferences } from '../shell/preferences.svelte';
  import { go, goToFile } from '../shell/route.svelte';
  import Trouble from '../shell/Trouble.svelte';
  import { Library } from './library.svelte';
  import SavedBattles from './SavedBattles.svelte';
  import SavedRest from './SavedRest.svelte';
  import ScenarioCard from './ScenarioCard.svelte';

  let displayOpen = $state(false);

  async function importBattle(file: File): Promise<void> {
    const { battle } = await call('imported', { type: 'import_battle', file: await fileBody(file) });
    go(`battle/${battle.id}`);
  }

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

  async function openScenario(file: File): Promise<void> {
    goToFile({ file: await fileBody(file) });
  }
</script>

<svelte:head><title>Adjutant</title></svelte:head>

{#await Library.load() then library}
  <header>
    <div class="row">
      <img src={icon} alt="" />
      <div class="grow">
        <h1>Adjutant</h1>
        <p>Cards, dice and casualties</p>
      </div>
      <IconButton icon="sliders" label="Display" onclick={() => (displayOpen = true)} />
    </div>
  </header>
  <main class="stack">
    <SavedBattles {library} />
    <section class="stack" aria-labelledby="new">
      <div class="row">
        <h2 id="new" class="label grow">Start a firefight</h2>
        <a class="button" href="#/quick"><Icon name="bolt" />Quick battle</a>
      </div>
      <ul>
        {#each library.scenarios as scenario, index (scenario.id)}
          <li><ScenarioCard {scenario} first={index === 0} /></li>
        {/each}
      </ul>
      <div class="row wrap others">
        <button class="button" onclick={() => attempt(trackBuildings(library))}>
          <Icon name="home" />Buildings, for any rules
        </button>
        <FileButton label="Open a scenario" onfile={(file) => attempt(openScenario(file))} />
        <FileButton label="Import a battle" onfile={(file) => attempt(importBattle(file))} />
      </div>
    </section>
    <SavedRest {library} />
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
    font-size: min(clamp(1.8rem, 4vw, 2.8rem), 8.5vw);
    letter-spacing: 0.12em;
    text-transform: uppercase;
  }
  p {
    font-size: clamp(0.8rem, 2vw, 1.1rem);
  }
  main {
    gap: 1.5rem;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 20rem), 1fr));
    gap: 0.75rem;
  }
  .others > :global(*) {
    flex: 1 1 9.5rem;
    min-height: 3.2rem;
  }
  .others > button {
    flex-basis: 16rem;
  }
</style>
