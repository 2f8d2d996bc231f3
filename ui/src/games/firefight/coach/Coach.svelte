<!-- The lesson that is due, above the table, and a ring round what to tap. -->
<script lang="ts">
  import { call } from '../../../api/client';
  import { device } from '../../../api/device.svelte';
  import type { CoachView } from '../../../api/wire';
  import Icon from '../../../parts/Icon.svelte';
  import IconButton from '../../../parts/IconButton.svelte';
  import Sheet from '../../../parts/Sheet.svelte';
  import { attempt } from '../../../shell/notices.svelte';
  import { go } from '../../../shell/route.svelte';
  import { usePlay } from '../play.svelte';
  import { cuesFor } from './pointing';
  import Ring from './Ring.svelte';

  const { coach }: { coach: CoachView } = $props();
  const play = usePlay();
  let isLeaving = $state(false);
  /** The lesson whose page has been closed. */
  let closed = $state<number>();
  const text = $derived((play.shotAt !== undefined && coach.aiming) || coach.text);
  const hasPage = $derived(coach.list.length > 0 && closed !== coach.lesson);
  const isLast = $derived(coach.learnt + 1 === coach.lessons);
  const cues = $derived(isLeaving || hasPage ? [] : cuesFor(play, coach.advice));

  function next(): Promise<boolean> {
    isLeaving = false;
    return play.battle.tell({ type: 'coach', does: { type: 'next', lesson: coach.lesson } });
  }

  /** Whoever has left the coach or heard it out has no more need of it at the top of the home screen. */
  async function finish(ending: Promise<boolean>, home: boolean): Promise<void> {
    if (!(await ending) || device.guest) return;
    await attempt(call('lessons', { type: 'dismiss_lessons' }));
    if (home) go('home');
  }

  const leave = (home: boolean): Promise<void> =>
    finish(play.battle.tell({ type: 'coach', does: { type: 'leave' } }), home);
</script>

<section class="coach" aria-label="Coach">
  <div class="lesson">
    <div class="grow" aria-live="polite">
      <h2>
        <span class="number">{coach.learnt + 1}/{coach.lessons}</span>
        <span class="name">{coach.name}</span>
        {#if coach.strayed}<span class="aside">Fine too, or undo <Icon name="undo" /></span>{/if}
      </h2>
      {#key text}<p>{text}</p>{/key}
    </div>
    <div class="buttons">
      <IconButton icon="close" label="Skip or leave" onclick={() => (isLeaving = true)} />
      {#if coach.advice?.type === 'next'}
        <button class="button primary" data-next onclick={next}>Next</button>
      {/if}
    </div>
  </div>
  <div class="progress" style:width="{(100 * coach.learnt) / coach.lessons}%"></div>
  <Ring {cues} />
</section>

{#if isLeaving}
  <Sheet title="The coach" onclose={() => (isLeaving = false)}>
    <button class="button" onclick={next}><Icon name="move" />Skip this lesson</button>
    <button class="button" onclick={() => leave(false)}><Icon name="play" />Play on with no coach</button>
    {#if !device.guest}
      <a class="button" href="#/home"><Icon name="pause" />Go on later</a>
      <button class="button" onclick={() => leave(true)}><Icon name="home" />Leave the lessons</button>
    {/if}
  </Sheet>
{:else if hasPage}
  <Sheet title={coach.name} onclose={() => (closed = coach.lesson)}>
    <p>{coach.text}</p>
    <ul class="stack">
      {#each coach.list as line, index (index)}<li class="row"><Icon name="check" />{line}</li>{/each}
    </ul>
    {#snippet footer()}
      {#if isLast && !device.guest}
        <button class="button primary tall" onclick={() => finish(next(), true)}>Choose a battle</button>
      {:else}<button class="button primary tall" onclick={next}>Next</button>{/if}
    {/snippet}
  </Sheet>
{/if}

<style>
  .coach {
    border-bottom: 1px solid var(--line);
    background: var(--warn-ground);
  }
  .lesson {
    display: flex;
    max-width: 60rem;
    /* The table keeps its size from one lesson to the next. */
    min-height: calc(2 * var(--tap));
    margin: auto;
    padding-left: 0.6rem;
  }
  .lesson > .grow {
    padding: 0.3rem 0 0.25rem;
  }
  h2 {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.4rem;
    align-items: baseline;
    font-size: 1.2rem;
  }
  .number,
  .aside {
    color: var(--warn);
    font-size: 0.95rem;
  }
  .aside {
    --icon: 0.9rem;
    margin-left: auto;
  }
  .lesson p {
    font-size: 0.92rem;
    line-height: 1.2;
    animation: appear 0.3s ease-out;
  }
  .buttons {
    display: grid;
    flex: none;
    align-content: space-between;
    justify-items: end;
  }
  .buttons .primary {
    margin: 0 0.45rem 0 0.4rem;
    padding: 0 0.45rem;
    font-size: 1.1rem;
  }
  .progress {
    height: 3px;
    background: var(--warn);
    transition: width 0.4s;
  }
  li {
    align-items: start;
  }
  li :global(svg) {
    color: var(--good);
  }
  /* On a phone the coach takes the room of the map's buttons. A pinch still zooms. */
  .coach + :global(.phone .viewer > .tools:not(:has(.due, .small))) {
    display: none;
  }
  .coach + :global(.phone .stage:not(.full) > *) {
    --aftermath: 21dvh;
    --shout: 1.3rem;
    --figure: 1.1rem;
  }
  @media (orientation: portrait) {
    .coach + :global(.table.phone > .board.map:not(.away):not(:has(.due, .small))) {
      flex-basis: 45dvh;
    }
  }
  /* The ring's label lies over the prompt, and says the same. */
  .coach:has(:global(.docked)) + :global(main .prompt) {
    opacity: 0;
  }
  @media (min-width: 700px) {
    .lesson {
      align-items: center;
      min-height: 0;
    }
    .buttons {
      display: flex;
      flex-direction: row-reverse;
      align-items: center;
    }
  }
  @media (min-width: 700px) and (min-height: 600px) {
    h2 {
      font-size: 1.6rem;
    }
    .lesson p {
      min-height: 2.4em;
      font-size: 1.15rem;
    }
  }
  @keyframes appear {
    from {
      translate: 0 0.3rem;
    }
  }
</style>
