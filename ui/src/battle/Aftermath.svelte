<!-- What to do to the models: all that has changed the table since this device's last move. It costs no tap. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Colour, LogEntry, TableChange } from '../api/wire';
  import { latest } from '../shell/latest.svelte';
  import { notices } from '../shell/notices.svelte';
  import type { Battle } from './battle.svelte';
  import ChangeCard from './ChangeCard.svelte';
  import { PAUSE_MS } from './pause.svelte';
  import { actionsIn, changesIn } from './recent';

  interface Props {
    battle: Battle;
    colours: Colour[];
    /** More dice are due, so it is too soon to say that nothing has changed. */
    rolling: boolean;
    /** What to say when dice have changed nothing. */
    miss?: string;
    /** The unit that a change befalls. */
    picture?: Snippet<[TableChange]>;
  }
  const { battle, colours, rolling, miss = 'Leave the models as they are.', picture }: Props = $props();
  /** A device that nobody touches must not ask for the whole log at every change. */
  const MOST_PAGES = 3;
  let hidden = $state(document.hidden);

  const isShort = (log: LogEntry[]): boolean => (log[0]?.line ?? 0) > battle.unread.after + 1;
  const missed = latest(async () => {
    let log = battle.now.log;
    const { length } = log;
    for (let pages = 0; pages < MOST_PAGES && log[0] && isShort(log); pages++)
      log = [...(await battle.logBefore(log[0].line)), ...log];
    return log.length > length ? log.slice(0, -length) : undefined;
  });
  const log = $derived.by(() => {
    const first = battle.now.log[0]?.line ?? 0;
    return [...(missed.value ?? []).filter(({ line }) => line < first), ...battle.now.log];
  });
  const unread = $derived(actionsIn(log).filter(({ line }) => line > battle.unread.after));
  const [newest = [], ...earlier] = $derived(
    unread
      .map(({ lines }) => changesIn(lines))
      .filter((changes) => changes.length > 0)
      .toReversed(),
  );
  const last = $derived(unread.at(-1)?.lines ?? []);
  const isAMiss = $derived(
    !rolling && last.some(({ kind }) => kind === 'roll') && last.every(({ table }) => !table),
  );
  const before = $derived(isAMiss ? [...newest, ...earlier.flat()] : earlier.flat());

  /** A run of real dice is one action, and what the earlier dice did has been read already. */
  const firstFresh = $derived.by(() => {
    const start = log.findLastIndex(({ lines, undone }) => !undone && lines[0]?.kind !== 'roll');
    const read = log.slice(Math.max(start, 0)).filter(({ line }) => line <= battle.unread.after);
    return Math.min(changesIn(actionsIn(read).at(-1)?.lines ?? []).length, newest.length - 1);
  });

  let isScrolled = false;

  function showFresh(section: HTMLElement): void {
    const card = firstFresh > 0 ? section.querySelectorAll('article')[firstFresh] : undefined;
    // To scroll is to lay out the page at once, so it is not done for nothing.
    if (card || isScrolled) section.scrollTop = card?.offsetTop ?? 0;
  }

  $effect(() => {
    if (hidden || notices.sheetsOpen > 0) return;
    const { line } = battle.now;
    const seen = (): number => (battle.unread.inSight = line);
    if (line === battle.ownLine) return void seen();
    const timer = setTimeout(seen, PAUSE_MS);
    return () => clearTimeout(timer);
  });
</script>

<svelte:document onvisibilitychange={() => (hidden = document.hidden)} />

{#if isAMiss || newest.length > 0}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so a keyboard must reach it) -->
  <section
    class={['scrolls', { crowded: !isAMiss && newest.length > 2, rolling }]}
    aria-label="On the table"
    tabindex="0"
    onscroll={({ currentTarget }) => (isScrolled = currentTarget.scrollTop > 0)}
    {@attach showFresh}
  >
    {#key unread.at(-1)?.line}
      {#if isAMiss}
        <p class="display miss">{miss}</p>
      {:else}
        {#if newest.length > (rolling ? 2 : 3)}<h2 class="label">{newest.length} things to do</h2>{/if}
        {#each newest as change, index (index)}<ChangeCard {change} {colours} {picture} />{/each}
      {/if}
    {/key}
    {#if before.length > 0}
      <div class="earlier">
        <h2 class="label">Before that</h2>
        {#each before as change, index (index)}<ChangeCard {change} {colours} {picture} />{/each}
        {#if isShort(log)}<p class="soft">The log has the rest.</p>{/if}
      </div>
    {/if}
  </section>
{/if}

<style>
  section {
    --shout: 1.85rem;
    --figure: 1.5rem;
    display: flex;
    flex: 0 1 auto;
    flex-direction: column;
    gap: 0.25rem;
    max-height: var(--aftermath, 42dvh);
    padding: 0.3rem;
  }
  /* The dice come second, and give way before the forces do. */
  section + :global(section) {
    --recent: 1.5rem;
  }
  .crowded {
    --shout: 1.45rem;
    --figure: 1.05rem;
  }
  /* The next dice need their room. */
  .crowded.rolling,
  .rolling:has(.earlier) {
    max-height: 25dvh;
  }
  .earlier {
    --shout: 1.2rem;
    --figure: 0.85rem;
    display: grid;
    gap: 0.25rem;
  }
  .miss {
    padding: 0.4rem 0.5rem;
    font-size: var(--shout);
  }
  @media (min-width: 1100px) and (min-height: 700px) {
    section {
      --shout: 3rem;
      --figure: 2.3rem;
      gap: 0.5rem;
      padding: 0.7rem;
    }
    .crowded {
      --shout: 2rem;
      --figure: 1.5rem;
    }
  }
</style>
