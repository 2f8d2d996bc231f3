<!-- It leads the home screen until it has been played or dismissed. After that it is a plain button. -->
<script lang="ts">
  import { call } from '../api/client';
  import { games } from '../games/registry';
  import Icon from '../parts/Icon.svelte';
  import IconButton from '../parts/IconButton.svelte';
  import { attempt, notices } from '../shell/notices.svelte';
  import { go } from '../shell/route.svelte';
  import type { Library } from './library.svelte';

  const { library }: { library: Library } = $props();
  const { scenarios, leads, battle } = $derived(library.lessons);
  const [scenario] = $derived(scenarios);

  async function start(id: string): Promise<void> {
    const settings = { dice: 'app', coach: true, difficulty: 'gentle' } as const;
    const request = { type: 'new_battle', source: { scenario: id }, settings } as const;
    go(`battle/${battle ?? (await call('battle', request)).id}`);
  }

  async function dismiss(): Promise<void> {
    await library.askLessons('dismiss_lessons');
    if (!library.lessons.leads)
      notices.show({ text: 'Learn to play is now below the firefights.', bad: false });
  }
</script>

{#if scenario && leads}
  {const Picture = $derived(games[scenario.game].picture)}
  <div class="lead">
    <button onclick={() => attempt(start(scenario.id))}>
      <span class="plan"><Picture {scenario} /></span>
      <span class="words">
        <span class="display">Learn to play</span>
        <span>{scenario.summary}</span>
        <b><Icon name="play" />{battle === null ? `About ${scenario.minutes} minutes` : 'Go on'}</b>
      </span>
    </button>
    <IconButton icon="close" label="I know how to play" onclick={dismiss} />
  </div>
{:else if scenario}
  <button class="button" onclick={() => attempt(start(scenario.id))}>
    <Icon name="help" />Learn to play
  </button>
{/if}

<style>
  .lead {
    --focus: var(--on-paper);
    position: relative;
    border-radius: var(--radius);
    background: var(--brass);
    box-shadow: var(--shadow);
    color: var(--on-paper);
    overflow: hidden;
  }
  .lead > button:first-child {
    display: grid;
    grid-template-columns: clamp(96px, 22%, 15rem) 1fr;
    width: 100%;
    outline-offset: -4px;
    text-align: left;
  }
  .lead > :global(.quiet) {
    position: absolute;
    inset: 0 0 auto auto;
  }
  .plan {
    contain: size;
  }
  .words {
    display: grid;
    gap: 0.15rem;
    padding: clamp(0.55rem, 1.6vw, 1.2rem) clamp(0.8rem, 2vw, 1.4rem);
    font-size: clamp(0.9rem, 2vw, 1.1rem);
    line-height: 1.2;
  }
  .display {
    padding-right: 2rem;
    font-size: clamp(1.6rem, 4vw, 2.2rem);
    letter-spacing: 0.03em;
    text-transform: uppercase;
  }
  b {
    --icon: 1.1rem;
    display: flex;
    gap: 0.2rem;
    align-items: center;
  }
</style>
