<!-- For the wall: only what is public, sized by the screen so that it reads from the back of the hall. -->
<script lang="ts">
  import OnShow from '../../battle/OnShow.svelte';
  import IconButton from '../../parts/IconButton.svelte';
  import { present } from '../../parts/present';
  import Bulletin from './Bulletin.svelte';
  import ChoiceBar from './ChoiceBar.svelte';
  import Countdown from './Countdown.svelte';
  import Debrief from './debrief/Debrief.svelte';
  import { phases, useHall } from './hall.svelte';
  import HallMenu from './HallMenu.svelte';
  import HallMap from './map/HallMap.svelte';
  import Outcome from './Outcome.svelte';
  import { Playback } from './playback.svelte';
  import Tracks from './Tracks.svelte';

  const hall = useHall();
  const { briefing, battle } = hall;
  const view = $derived(hall.view);
  const isTelling = $derived(view.published === view.turn);
  const told = hall.follow(() => (isTelling ? view.turn : 0));
  const playback = new Playback(() => (isTelling && told.value?.turn === view.turn ? told.value : undefined));
  const board = $derived((!playback.isOver && playback.board) || view.board);
  let menu = $state(false);

  function onkeydown({ key }: KeyboardEvent): void {
    if (key === 'ArrowRight' && playback.left > 0) playback.shown++;
    if (key === 'ArrowLeft') playback.step(-1);
    if (key === ' ') playback.playing = !playback.playing;
  }
</script>

<OnShow {battle} />
<svelte:window {onkeydown} />

<div class="screen">
  <header class="row masthead">
    <IconButton icon="menu" label="Menu" onclick={() => (menu = true)} />
    <h1 class="clip grow">{battle.now.name}</h1>
    <b class="display">
      {view.turn > 0 ? `Turn ${view.turn} of ${view.last_turn} · ` : ''}{phases[view.phase]}
    </b>
    <Countdown />
  </header>
  {#if view.phase === 'over' && (playback.isOver || !isTelling)}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so a keyboard must reach it) -->
    <main class="debrief stack" tabindex="0"><Debrief /></main>
  {:else}
    <main class="halves">
      <!-- The map shrinks to make room for an announcement, so that the results never have to. -->
      <div class="map">
        <Bulletin lasting />
        <HallMap {briefing} {board} arrows={playback.arrows} lit={view.choice?.hexes} />
      </div>
      <div class="side stack">
        <section class="panel" aria-label="Political support">
          <h2 class="label">Political support</h2>
          <Tracks {board} />
        </section>
        <ChoiceBar />
        {#if playback.current}
          <section class="story stack" aria-label="Outcomes">
            {#each playback.past.toReversed().slice(0, 8) as outcome, place (playback.shown - place)}
              <div class={{ earlier: place > 0 }}>
                <Outcome outcome={place > 0 ? { ...outcome, notes: [] } : outcome} />
              </div>
            {/each}
          </section>
        {:else}
          <p class="display prompt">
            {view.phase === 'lobby' ? 'Scan the card on your team’s table.' : view.prompt}
          </p>
          <ul class="panel">
            {#each briefing.sites as { name, hex }, id (id)}
              {const { state, holder } = $derived(present(board.sites[id]))}
              <li class="row" data-colour={hall.colour(holder)}>
                <b class="grow clip tinted">{name}</b>
                <span class={state}>{state === 'ok' ? 'intact' : state}</span><span class="hex">{hex}</span>
              </li>
            {/each}
          </ul>
        {/if}
      </div>
    </main>
  {/if}
</div>
{#if menu}<HallMenu onclose={() => (menu = false)} />{/if}

<style>
  .screen {
    --clock: 2.8em;
    font-size: max(1rem, min(3vh, 1.7vw));
  }
  header {
    gap: 0.6em;
    min-height: 3.2em;
    padding: 0 0.6em 0 0.2em;
  }
  h1,
  header b {
    font-size: 1.6em;
    line-height: 1.3;
  }
  header b {
    color: var(--brass);
  }
  .halves {
    --map-height: 100%;
    display: grid;
    grid-template: minmax(0, 1fr) / 1.25fr 1fr;
    gap: 1em;
    padding: 0.7em;
  }
  .map {
    --map-flex: 0 1 auto;
    display: flex;
    flex-direction: column;
    gap: 0.2em;
    min-height: 0;
  }
  .debrief {
    padding: 1rem;
    overflow-y: auto;
  }
  .side,
  .story {
    --gap: 0.5em;
    min-height: 0;
    overflow: hidden;
  }
  .panel {
    padding: 0.6em 0.8em;
  }
  .label {
    font-size: 0.8em;
  }
  .story > div {
    font-size: 1.15em;
    animation: arrive 0.4s ease-out;
  }
  .story > .earlier {
    font-size: 0.85em;
  }
  .prompt {
    padding: 0.3em;
    font-size: 1.7em;
  }
  .hex {
    width: 1.6em;
    color: var(--soft);
    text-align: right;
  }
  .damaged {
    color: var(--warn);
  }
  .destroyed {
    color: var(--danger);
    font-weight: 600;
  }
  @media (orientation: portrait) {
    .halves {
      grid-template: auto minmax(0, 1fr) / 1fr;
    }
    h1 {
      font-size: 0;
    }
  }
  @keyframes arrive {
    from {
      opacity: 0;
      translate: 0 -0.6em;
    }
  }
</style>
