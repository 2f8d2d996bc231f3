<!-- A firefight's screen: the forces, the stage on which the next step is taken, and the log. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import type { SideView } from '../../api/wire';
  import type { Battle } from '../../battle/battle.svelte';
  import Log from '../../battle/Log.svelte';
  import { recentWords } from '../../battle/recent';
  import { rehearse } from '../../battle/rehearse';
  import TopBar from '../../battle/TopBar.svelte';
  import { useHosting } from '../../host/hosting.svelte';
  import { lagging } from '../../shell/lagging.svelte';
  import Coach from './coach/Coach.svelte';
  import Force from './forces/Force.svelte';
  import SideHeading from './forces/SideHeading.svelte';
  import Tabs from './forces/Tabs.svelte';
  import Village from './forces/Village.svelte';
  import MapPane from './map/MapPane.svelte';
  import TableMarks from './markers/TableMarks.svelte';
  import { Play, providePlay, type Firefight } from './play.svelte';
  import Rehearsal from './Rehearsal.svelte';
  import Scoreboard from './Scoreboard.svelte';
  import Sheets from './sheets/Sheets.svelte';
  import Stage from './stage/Stage.svelte';
  import Countdown from './support/Countdown.svelte';

  const { battle }: { battle: Battle<Firefight> } = $props();
  const play = providePlay(
    new Play(
      untrack(() => battle),
      useHosting(),
    ),
  );
  const [anyUnit] = play.view.units;
  if (anyUnit) rehearse(Rehearsal, { unit: anyUnit });
  const phone = new MediaQuery('(max-width: 699px), (max-height: 499px)');
  const desktop = new MediaQuery('(min-width: 1100px) and (min-height: 500px)');
  const view = $derived(play.view);
  const looking = $derived(play.looking);
  const stageIsFull = $derived(
    play.aiming ||
      play.roll !== null ||
      view.landing !== null ||
      Boolean(view.solo?.question ?? view.solo?.enquiry),
  );
  const wasFull = lagging(() => stageIsFull);
  /** The map is the slowest thing to draw, so it comes back a frame after the result that replaces the full stage. */
  const mapIsDue = $derived(wasFull.value && !stageIsFull);
  const news = $derived(`${recentWords(battle.now.log)} ${view.options.prompt}`);
</script>

{#snippet forces(sides: SideView[])}
  {#each sides as side (side.id)}
    <section aria-label={side.name}>
      <h2><SideHeading {side} /></h2>
      <Force {side} />
    </section>
  {/each}
{/snippet}

{#snippet log()}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so a keyboard must reach it) -->
  <section class="log stack scrolls" aria-label="Log" tabindex="0">
    <h2 class="label">Log</h2>
    <Log {battle} colours={play.colours} />
  </section>
{/snippet}

<div class={['screen', { coached: view.coach }]}>
  <TopBar
    {battle}
    onmenu={() => play.open({ name: 'menu' })}
    onlog={desktop.current ? undefined : () => play.open({ name: 'log' })}
  >
    <Scoreboard />
  </TopBar>
  {#if view.coach}<Coach coach={view.coach} />{/if}
  <main
    class={['table', phone.current ? 'phone' : desktop.current ? 'desktop' : 'tablet', { mapped: view.map }]}
  >
    {#if !phone.current && view.map}
      <div class="scrolls column forces">
        {@render forces(view.sides.filter((side) => !desktop.current || side.id % 2 === 0))}
        <section aria-label="Buildings"><Village /></section>
      </div>
      <div class="board map">
        <MapPane map={view.map} />{#if desktop.current}{@render log()}{/if}
      </div>
      {#if desktop.current}
        <div class="scrolls column others">
          {@render forces(view.sides.filter((side) => side.id % 2 === 1))}
        </div>
      {/if}
    {:else if !phone.current}
      {#each [0, 1] as column (column)}
        <div class="scrolls column">
          {@render forces(view.sides.filter((side) => side.id % 2 === column))}
        </div>
      {/each}
      {#if !stageIsFull}<section class="scrolls column village" aria-label="Buildings">
          <Village />
        </section>{/if}
    {:else}
      <div class={['board', { away: stageIsFull, map: looking === 'map' }]}>
        <Tabs />
        {#if view.map}
          <div class={['board pane', { away: looking !== 'map' }]} aria-busy={mapIsDue}>
            <MapPane map={view.map} />
          </div>
        {/if}
        {#each view.sides as side (side.id)}
          <div class={['board', { away: looking !== side.id }]}>
            <section class="scrolls column" aria-label={side.name}>
              <Force {side} away={stageIsFull || looking !== side.id} />
            </section>
          </div>
        {/each}
        {#if looking === 'village'}<section class="scrolls column" aria-label="Buildings">
            <Village />
          </section>{/if}
      </div>
    {/if}
    <div class={['stage', { full: stageIsFull, placing: play.map.placing, ordered: view.solo?.sketch }]}>
      {#if !stageIsFull}<TableMarks /><Countdown {view} />{/if}<Stage />
    </div>
    {#if desktop.current && !view.map}
      {@render log()}
    {/if}
    <p class="unseen" role="status">{news}</p>
  </main>
</div>
<Sheets />

<style>
  .coached {
    grid-template-rows: auto auto minmax(0, 1fr);
  }
  .tablet,
  .desktop {
    display: grid;
  }

  /* Kept, because to build and lay out a force again is most of what a tap would cost. */
  .phone .board.away {
    flex: none;
    content-visibility: hidden;
  }
  @supports not (content-visibility: hidden) {
    .phone .board.away {
      display: none;
    }
  }

  .tablet {
    grid-template: minmax(0, 1fr) min(26rem, 48dvh) / 1fr 1fr;
  }
  .tablet .stage,
  .tablet .village {
    border-top: 1px solid var(--line);
    background: var(--sunk);
  }
  .tablet .stage.full {
    grid-column: span 2;
  }

  .desktop {
    grid-template:
      fit-content(38%) minmax(0, 1fr) / minmax(0, 1fr) minmax(24rem, 1.35fr) minmax(0, 1fr)
      minmax(0, 0.95fr);
  }
  .desktop > * {
    grid-row: 1 / 3;
  }
  .desktop .village,
  .desktop .stage {
    grid-area: 1 / 2;
    border-inline: 1px solid var(--line);
    background: var(--sunk);
  }
  .desktop .stage {
    grid-row: 2;
    border-top: 1px solid var(--line);
  }
  .desktop .stage.full {
    grid-row: 1 / 3;
  }
  .log {
    gap: 0.3rem;
    padding: 0.9rem 0.4rem 0.9rem 0.9rem;
    border-left: 1px solid var(--line);
    background: var(--surface);
  }

  /* The map keeps its size from one tap to the next, unless the stage needs the room. */
  .phone > .map {
    flex: 0 1 59dvh;
  }
  .pane {
    flex: 1;
    transition: opacity 0.12s;
  }
  .pane[aria-busy='true'] {
    opacity: 0;
    content-visibility: hidden;
    transition: none;
  }
  /* A long list of things to do scrolls, and leaves a map to do them on. */
  @media (orientation: portrait) {
    .phone > .map + .stage:not(.full) {
      --aftermath: 25dvh;
    }
    .phone > .map + .stage.ordered:not(.full) {
      --aftermath: 20dvh;
    }
    .phone > .map + .stage.placing:not(.full) {
      --aftermath: 15dvh;
    }
  }
  @media (orientation: landscape) {
    .phone > .map {
      flex: 1.3 1 0;
    }
  }
  .tablet > .map,
  .desktop > .map {
    grid-area: map;
    padding: 0.6rem 0.6rem 0;
    background: var(--sunk);
  }
  .mapped > .forces {
    grid-area: forces;
  }
  .table.mapped > .stage {
    grid-area: stage;
    background: var(--ground);
  }
  .tablet.mapped {
    grid-template: 'map map' minmax(0, 1fr) 'forces stage' min(26rem, 48dvh) / 1fr 1fr;
  }
  @media (orientation: landscape) {
    .tablet.mapped:not(:has(.full)) {
      grid-template: 'map forces' minmax(0, 1fr) 'map stage' minmax(45%, auto) / minmax(0, 1fr) 24rem;
    }
  }
  .tablet.mapped > .full {
    grid-column: 1 / 3;
  }
  .tablet.mapped:has(.full) > .forces {
    display: none;
  }
  .desktop.mapped {
    grid-template:
      'forces map others' minmax(0, 1fr) 'forces map stage' minmax(40%, max-content) / minmax(15.5rem, 19%)
      minmax(0, 1fr) 24rem;
  }
  .mapped > .others {
    grid-area: others;
  }
  .desktop.mapped > .full {
    grid-row: 1 / 3;
  }
  .mapped:has(.full) > .others {
    display: none;
  }
  .map > .log {
    flex: 0 0 15%;
    margin: 0.3rem -0.6rem 0;
    padding-block: 0.5rem;
    border-top: 1px solid var(--line);
  }
</style>
