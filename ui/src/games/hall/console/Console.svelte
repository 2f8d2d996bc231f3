<!-- The umpire's laptop: the clock, the teams, the map, and the turn as it will come out. -->
<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import type { Console, HallHex, TeamId } from '../../../api/wire';
  import type { Item } from '../../../battle/Menu.svelte';
  import TopBar from '../../../battle/TopBar.svelte';
  import Sheet from '../../../parts/Sheet.svelte';
  import Bulletin from '../Bulletin.svelte';
  import ChoiceBar from '../ChoiceBar.svelte';
  import Debrief from '../debrief/Debrief.svelte';
  import { useHall } from '../hall.svelte';
  import HallMenu from '../HallMenu.svelte';
  import HallMap from '../map/HallMap.svelte';
  import News from '../News.svelte';
  import Phase from '../Phase.svelte';
  import Tabs from '../Tabs.svelte';
  import Tracks from '../Tracks.svelte';
  import Announce from './Announce.svelte';
  import Controls from './Controls.svelte';
  import ForTeam from './ForTeam.svelte';
  import Lobby from './Lobby.svelte';
  import LogSheet from './LogSheet.svelte';
  import Overrides from './Overrides.svelte';
  import Preview from './Preview.svelte';
  import TeamList from './TeamList.svelte';
  import { endGame } from './warnings';

  const { desk }: { desk: Console } = $props();
  const hall = useHall();
  const { battle, briefing } = hall;
  const view = $derived(hall.view);
  const isWide = new MediaQuery('(min-width: 1000px)');
  let sheet = $state<'menu' | 'log' | 'announce' | 'lobby' | 'debrief' | { overrides: string | undefined }>();
  let tab = $state<'teams' | 'map' | 'turn'>('map');
  let picked = $state<TeamId>();
  const team = $derived(view.teams.find(({ id }) => id === picked));
  const board = $derived(desk.preview?.outcomes.at(-1)?.board ?? view.board);
  const arrows = $derived(
    desk.preview?.outcomes.flatMap((it) => it.arrows) ??
      view.teams.flatMap(({ orders }) => orders.flatMap(({ arrow }) => arrow ?? [])),
  );
  const close = (): void => (sheet = undefined);

  const items: Item[] = $derived([
    ['squad', 'Table cards', () => (sheet = 'lobby')],
    ...(view.phase === 'lobby' || view.phase === 'over'
      ? []
      : [['eye', 'The debrief so far', () => (sheet = 'debrief')] satisfies Item]),
    ...(desk.ending
      ? [['flag', 'End the game and score it', () => (close(), endGame(hall))] satisfies Item]
      : []),
  ]);

  /** Nothing can be overridden while a choice is waiting. */
  function onhex(hex: HallHex): void {
    if (hall.canChoose(hex)) void hall.choose(hex);
    else if (!view.choice) sheet = { overrides: hex };
  }
</script>

<div class="screen">
  <TopBar {battle} onmenu={() => (sheet = 'menu')} onlog={() => (sheet = 'log')}><Phase /></TopBar>
  <main>
    {#if view.phase === 'over'}
      <div class="scrolls column stack"><Debrief /></div>
    {:else}
      <Controls
        {desk}
        onannounce={() => (sheet = 'announce')}
        onoverride={() => (sheet = { overrides: undefined })}
      />
      <ChoiceBar />
      <Bulletin />
      {#if view.phase === 'lobby'}
        <div class="scrolls column stack"><Lobby /></div>
      {:else}
        {#if !isWide.current}<Tabs
            label="Console"
            tabs={[
              ['teams', 'Teams', desk.waiting.length],
              ['map', 'Map'],
              ['turn', 'Turn'],
            ]}
            bind:shown={tab}
          />{/if}
        <div class={['columns', { wide: isWide.current }]}>
          {#if isWide.current || tab === 'teams'}
            <div class="scrolls column">
              <TeamList waiting={desk.waiting} {picked} onpick={(id) => ([picked, tab] = [id, 'map'])} />
            </div>
          {/if}
          {#if (isWide.current || tab === 'map') && team}
            <ForTeam {team} onclose={() => (picked = undefined)} />
          {:else if isWide.current || tab === 'map'}
            <div class="scrolls column stack map">
              <Tracks {board} />
              <HallMap {briefing} {board} {arrows} lit={view.choice?.hexes} onpick={onhex} />
            </div>
          {/if}
          {#if isWide.current || tab === 'turn'}
            <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so a keyboard must reach it) -->
            <div class="scrolls column stack" tabindex="0">
              {#if desk.preview}<Preview preview={desk.preview} amendments={desk.amendments} />{:else}<News
                />{/if}
            </div>
          {/if}
        </div>
      {/if}
    {/if}
    <p class="unseen" role="status">{view.prompt}</p>
  </main>
</div>

{#if sheet === 'menu'}
  <HallMenu {items} onclose={close} />
{:else if sheet === 'log'}
  <LogSheet onclose={close} />
{:else if sheet === 'announce'}
  <Announce onclose={close} />
{:else if sheet === 'lobby'}
  <Sheet title="Table cards" wide onclose={close}><Lobby /></Sheet>
{:else if sheet === 'debrief'}
  <Sheet title="The debrief so far" wide onclose={close}><Debrief /></Sheet>
{:else if sheet}
  <Overrides {board} hex={sheet.overrides} inPreview={desk.preview !== null} onclose={close} />
{/if}

<style>
  main {
    position: relative;
    display: flex;
    flex-direction: column;
    min-height: 0;
  }
  .columns {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / 1fr;
    min-height: 0;
  }
  .wide {
    grid-template-columns: minmax(17rem, 1fr) 2.1fr minmax(19rem, 1.2fr);
  }
  .column {
    min-height: 0;
    padding: 0.6rem;
  }
  .wide > .column:not(.map) {
    background: var(--sunk);
  }
  .map {
    --map-flex: 0 1 auto;
  }
</style>
