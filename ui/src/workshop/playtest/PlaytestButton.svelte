<!-- Bots play the draft. They play on while the sheet is closed, until the draft changes or the editor is left. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import { call } from '../../api/client';
  import type { Source } from '../../api/wire';
  import Icon from '../../parts/Icon.svelte';
  import Sheet from '../../parts/Sheet.svelte';
  import { taps } from '../../shell/taps.svelte';
  import { copyOf } from '../catalogue';
  import Ground from './Ground.svelte';
  import Results from './Results.svelte';
  import { Run, type Subject } from './run.svelte';

  const { draft, faults, isRuleSet }: { draft: object; faults: string[]; isRuleSet?: boolean } = $props();
  const GAMES = 200;
  let isOpen = $state(false);
  /** What a rule set is tried on. */
  let source = $state.raw<Source | null>(null);
  let run = $state.raw<Run>();
  const mark = (): string => JSON.stringify([{ ...draft, name: undefined }, source]);
  const isStale = $derived(run !== undefined && run.mark !== mark());
  const status = $derived.by(() => {
    if (!run?.reply) return `Bots play ${GAMES} games`;
    if (isStale) return 'Out of date';
    return run.isRunning ? `${run.games} of ${run.wanted} games` : `${run.games} games played`;
  });

  async function subject(): Promise<Subject> {
    const own = copyOf(draft);
    if (!isRuleSet) return { draft: own };
    const scenario = source && (await call('scenario', { type: 'draft_scenario', source }));
    return { rule_set: own, draft: scenario?.draft };
  }

  function start(): void {
    run?.stop();
    run = new Run(mark(), taps.aside(subject));
    void run.playUpTo(GAMES);
  }

  function open(): void {
    isOpen = true;
    if (!run && faults.length === 0) start();
  }

  $effect(() => void (isStale && run?.stop()));
  onDestroy(() => run?.stop());
</script>

<button class="button tall opener" onclick={open}>
  <Icon name="chart" /><span class="display">Playtest</span><span class="soft">{status}</span>
</button>

{#if isOpen}
  <Sheet title="Playtest" wide onclose={() => (isOpen = false)}>
    {#if isRuleSet}<Ground {source} onchange={(it) => ((source = it), faults.length === 0 && start())} />{/if}
    {#if faults.length > 0}
      <div class="warning" role="alert">
        <b>The bots cannot play it until this is mended:</b>
        <ul>
          {#each faults as fault, index (index)}<li>{fault}</li>{/each}
        </ul>
      </div>
    {:else if run?.problem && !isStale}
      <p class="warning" role="alert">{run.problem}</p>
    {/if}
    {#if run?.reply}
      {#if isStale}<p class="warning"><b>Out of date.</b> The draft has changed since these games.</p>{/if}
      <Results summary={run.reply.summary} isFinal={!run.isRunning && !isStale} {isStale} />
    {:else if run?.isRunning}<p class="soft">The bots are laying out the table.</p>{/if}
    {#snippet footer()}
      <div class="row">
        {#if run?.isRunning}
          <label class="grow">
            {run.games} of {run.wanted} games
            <progress value={run.games} max={run.wanted}></progress>
          </label>
          <button class="button" onclick={() => run?.stop()}><Icon name="pause" />Stop</button>
        {:else if run?.reply && !isStale}
          {const wanted = $derived(run.games < run.wanted ? run.wanted : run.games + GAMES)}
          <span class="grow">{status}</span>
          <button
            class="button"
            disabled={wanted > run.reply.most_games}
            onclick={() => run?.playUpTo(wanted)}
          >
            <Icon name="play" />{wanted - run.games} more
          </button>
        {:else}
          <button class="button primary grow" disabled={faults.length > 0} onclick={start}>
            Play {GAMES} games
          </button>
        {/if}
      </div>
    {/snippet}
  </Sheet>
{/if}

<style>
  .display {
    font-size: 1.3rem;
  }
  .opener .soft {
    margin-left: auto;
    font-weight: 400;
  }
  .warning {
    padding: 0.5rem 0.7rem;
    border-radius: var(--radius);
    background: var(--warn-ground);
    color: var(--warn);
  }
  progress {
    display: block;
    width: 100%;
    accent-color: var(--accent);
  }
</style>
