<!-- Ogre's screen: the forces, the city if there is one, and the stage on which the next step is taken. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import type { OgreSideView } from '../../api/wire';
  import type { Battle } from '../../battle/battle.svelte';
  import { recentWords } from '../../battle/recent';
  import TopBar from '../../battle/TopBar.svelte';
  import Icon from '../../parts/Icon.svelte';
  import City from './city/City.svelte';
  import Force from './forces/Force.svelte';
  import { Play, providePlay, type Ogre } from './play.svelte';
  import Sheets from './sheets/Sheets.svelte';
  import Stage from './stage/Stage.svelte';

  const { battle }: { battle: Battle<Ogre> } = $props();
  const play = providePlay(new Play(untrack(() => battle)));
  const phone = new MediaQuery('(max-width: 699px), (max-height: 499px)');
  const view = $derived(play.view);
  const isFull = $derived(
    play.target !== undefined ||
      play.victim !== undefined ||
      ['roll', 'blast', 'question'].includes(view.stage.waiting),
  );
  const scorers = $derived(view.sides.filter(({ scored }) => scored));
  const news = $derived(`${recentWords(battle.now.log)} ${view.stage.prompt}`);

  /** With several sides in it, the one whose turn it is comes first. */
  function inColumn(column: number): OgreSideView[] {
    const isActive = ({ id }: OgreSideView): number => Number(id === view.active);
    return view.sides.filter(({ id }) => id % 2 === column).toSorted((a, b) => isActive(b) - isActive(a));
  }
</script>

<div class="screen">
  <TopBar {battle} onmenu={() => play.open({ name: 'menu' })} onlog={() => play.open({ name: 'log' })}>
    <button class="row score" aria-keyshortcuts="O" onclick={() => play.open({ name: 'score' })}>
      <span class="display">
        {view.turn ? `Turn ${view.turn}` : 'Set-up'}{#if view.turn && view.last_turn}<small>
            /{view.last_turn}
          </small>{/if}
      </span>
      <span class="unseen">Score:</span>
      <span
        class={['points', { many: scorers.length > 3 }]}
        style:--columns={Math.ceil(scorers.length / (scorers.length > 8 ? 3 : 2))}
      >
        {#each scorers as { id, name, colour, score } (id)}
          <b data-colour={colour}><span class="unseen">{name}</span> {score}</b>
        {/each}
      </span>
    </button>
  </TopBar>
  <main class={['table', phone.current ? 'phone' : 'wide', { urban: view.city }]}>
    {#if !phone.current}
      {#each [0, 1] as column (column)}
        <div class="scrolls column">
          {#each inColumn(column) as side (side.id)}
            <Force {side} titled />
          {/each}
        </div>
      {/each}
    {:else if !isFull}
      <div class={['board', { tall: play.looking === 'city' && !play.inOverrun }]}>
        {#if play.inOverrun}
          <div class="scrolls column">
            {#each view.sides.filter( ({ id }) => view.units.some((it) => it.in_overrun && it.side === id) ) as side (side.id)}
              <Force {side} titled />
            {/each}
          </div>
        {:else}
          <nav aria-label="Forces">
            {#each view.order.map((id) => play.side(id)) as side (side.id)}
              <button
                class="display"
                data-colour={side.colour}
                aria-pressed={play.looking === side.id}
                onclick={() => (play.looking = side.id)}
              >
                {side.name}
              </button>
            {/each}
            {#if view.city}
              <button
                class="display"
                aria-pressed={play.looking === 'city'}
                onclick={() => (play.looking = 'city')}
              >
                <Icon name="map" />City
              </button>
            {/if}
          </nav>
          {#key play.looking}
            <div class="scrolls column">
              {#if play.looking !== 'city'}<Force side={play.side(play.looking)} />{:else if view.city}<City
                  city={view.city}
                />{/if}
            </div>
          {/key}
        {/if}
      </div>
    {/if}
    <div class={['stage', { full: isFull }]}>
      {#if !phone.current && view.city && !isFull}<div class="city"><City city={view.city} /></div>{/if}
      <Stage roomy={!phone.current && !view.city} />
    </div>
    <p class="unseen" role="status">{news}</p>
  </main>
</div>
<Sheets />

<style>
  .score {
    gap: 0.25rem;
    min-height: var(--tap);
    padding: 0 0.3rem;
    font-size: min(1.2rem, 5.6vw);
    white-space: nowrap;
  }
  .points {
    display: flex;
    gap: inherit;
  }
  .score b {
    position: relative;
    flex: none;
    min-width: 1.5em;
    padding: 0 0.25em;
    border-radius: 0.35rem;
    background: var(--colour);
    color: var(--on-colour);
    font-family: var(--display);
  }
  @media (max-width: 699px) {
    .score {
      flex: 1;
    }
    .many {
      display: grid;
      grid-template-columns: repeat(var(--columns), auto);
      gap: 1px;
      font-size: 0.8rem;
      line-height: 1.1;
    }
  }
  .tall,
  .tall .column {
    flex: 1;
  }
  nav {
    display: flex;
    flex: none;
    flex-wrap: wrap;
  }
  nav button {
    --icon: 1.1rem;
    display: flex;
    flex: 1 1 auto;
    gap: 0.3rem;
    align-items: center;
    justify-content: center;
    min-height: var(--tap);
    padding: 0 0.6rem;
    background: var(--surface);
    box-shadow: inset 0 -3px var(--colour);
    color: var(--colour);
    font-size: 1.2rem;
    outline-offset: -4px;
  }
  nav [aria-pressed='true'] {
    background: var(--colour);
    color: var(--on-colour);
  }
  .phone .stage {
    --recent: 4.2rem;
  }
  .phone .tall + .stage {
    --recent: 3rem;
    flex: none;
  }
  @media (orientation: landscape) {
    .phone .tall + .stage {
      flex: 1;
    }
  }
  .wide {
    display: grid;
    grid-template: minmax(0, 1fr) 46% / 1fr 1fr;
  }
  @media (max-width: 1099px) {
    .wide.urban {
      grid-template-rows: minmax(0, 1fr) 66%;
    }
  }
  .wide .stage {
    grid-column: span 2;
    background: var(--sunk);
    box-shadow: 0 0 0 1px var(--line);
  }
  .city {
    flex: 3 1 0;
    min-height: 0;
  }
  @media (min-width: 1100px) {
    .wide {
      grid-template: minmax(0, 1fr) / 1fr minmax(24rem, 1.1fr) 1fr;
    }
    .wide .stage {
      grid-area: 1 / 2;
    }
  }
</style>
