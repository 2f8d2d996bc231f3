<!-- The newest entry first. -->
<script lang="ts">
  import type { Colour, LogEntry } from '../api/wire';
  import IconButton from '../parts/IconButton.svelte';
  import { attempt } from '../shell/notices.svelte';
  import { mayHideAgain, type Battle } from './battle.svelte';
  import LogLine from './LogLine.svelte';

  interface Props {
    battle: Battle;
    colours: Colour[];
    /** The newest page, for a game whose views carry none. */
    page?: LogEntry[];
    onrewind?: () => void;
  }
  const { battle, colours, page, onrewind }: Props = $props();
  // Any change can alter what the older pages say, so they are dropped with it.
  let entries: LogEntry[] = $derived(page ?? battle.now.log);
  const oldest = $derived(entries[0]?.line ?? 1);

  async function showEarlier(): Promise<void> {
    const shown = entries;
    const earlier = await attempt(battle.logBefore(oldest));
    if (earlier && shown === entries) entries = [...earlier, ...shown];
  }

  async function rewind(line: number): Promise<void> {
    // A side's phone asks the others instead.
    const hides =
      typeof battle.now.seat === 'string' && entries.some((it) => it.line > line && it.reveals && !it.undone);
    if (hides && !(await mayHideAgain('Rewind'))) return;
    if (await battle.rewind(line)) onrewind?.();
  }
</script>

<ol>
  {#each entries.toReversed() as entry, index (index)}
    <li class={{ undone: entry.undone }}>
      <span class="number">{entry.line}</span>
      <div class="grow">
        {#if entry.undone}<span class="unseen">Undone:</span>{/if}
        {#each entry.lines as line, index (index)}<p><LogLine {line} {colours} /></p>{/each}
      </div>
      {#if entry.can_rewind}
        <IconButton icon="rewind" label="Rewind to line {entry.line}" onclick={() => rewind(entry.line)} />
      {/if}
    </li>
  {/each}
</ol>
{#if oldest > 1}<button class="button" onclick={showEarlier}>Show earlier</button>{/if}

<style>
  li {
    --icon: 1.1rem;
    position: relative;
    display: flex;
    gap: 0.4rem;
    align-items: center;
    min-height: var(--tap);
    border-bottom: 1px solid var(--line);
    color: var(--soft);
    font-size: 0.92rem;
  }
  div {
    padding: 0.35rem 0;
    color: var(--ink);
  }
  .number {
    flex: none;
    width: 1.6rem;
    font-size: 0.78rem;
    font-variant-numeric: tabular-nums;
  }
  .undone p {
    filter: grayscale(1);
    text-decoration: line-through;
  }
</style>
