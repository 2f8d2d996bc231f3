<!-- Real dice, only their outcome entered. -->
<script lang="ts">
  import type { RollResult, RollView, Totals } from '../../../api/wire';
  import NumberPad from '../../../battle/NumberPad.svelte';
  import { listOf } from '../../../parts/names';

  interface Props {
    totals: Totals;
    /** What the dice that succeed are. */
    counted: RollView['counts'];
    onresult: (result: RollResult) => unknown;
  }
  const { totals, counted, onresult }: Props = $props();
  /** The answers so far, for a total that takes more than one. */
  let counts: number[] = $state.raw([]);

  function pickDead(dead: number, hits: number): void {
    if (dead === hits) onresult({ losses: { dead, wounded: 0 } });
    else counts = [dead];
  }

  function pickHits(hits: number, kinds: number): void {
    if (counts.length + 1 === kinds) onresult({ hits_each: [...counts, hits] });
    else counts = [...counts, hits];
  }
</script>

{#if counts.length > 0}
  <button class="button" aria-keyshortcuts="Backspace" onclick={() => (counts = [])}>
    {listOf(counts.map(String))}
    {totals.type === 'losses' ? 'dead' : 'so far'}: change
  </button>
{/if}
{#if totals.type === 'hits'}
  <NumberPad
    label={counted === 'pips' ? 'What is their total?' : `How many ${counted}?`}
    from={totals.least}
    to={totals.most}
    onpick={(hits) => onresult({ hits })}
  />
{:else if totals.type === 'hits_each'}
  {const kind = $derived(totals.kinds[counts.length])}
  {#key kind}<NumberPad
      label="{kind?.label}: how many {counted}?"
      from={0}
      to={kind?.count ?? 0}
      onpick={(hits) => pickHits(hits, totals.kinds.length)}
    />{/key}
{:else if totals.type === 'morale'}
  <div class="bands" role="group" aria-label="What did it roll?">
    {#each totals.bands as { verdict, faces, outcome }, index (verdict)}
      <button
        class="button {verdict}"
        aria-keyshortcuts={String(index + 1)}
        onclick={() => onresult({ morale: verdict })}
      >
        <span>{faces}</span> <span class="display">{outcome}</span>
      </button>
    {/each}
  </div>
{:else if totals.type === 'one_of'}
  <div class="bands outcomes" role="group" aria-label="What did it come to?">
    {#each totals.outcomes as { label, result }, index (label)}
      <button class="button" aria-keyshortcuts={String(index + 1)} onclick={() => onresult(result)}>
        <span class="display">{label}</span>
      </button>
    {/each}
  </div>
{:else if counts[0] === undefined}
  <NumberPad
    label="How many dead?"
    from={0}
    to={totals.hits}
    onpick={(count) => pickDead(count, totals.hits)}
  />
{:else}
  {const dead = $derived(counts[0])}
  <NumberPad
    label="How many wounded?"
    from={0}
    to={totals.hits - dead}
    onpick={(wounded) => onresult({ losses: { dead, wounded } })}
  />
{/if}

<style>
  .bands {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem;
  }
  .bands button {
    flex: 1;
    flex-direction: column;
    gap: 0.1rem;
    min-height: 5rem;
    padding: 0.2rem;
    border: 2px solid;
  }
  .outcomes button {
    flex: 1 1 40%;
    min-height: 3.4rem;
  }
  .display {
    font-size: 1.4rem;
  }
  .display::first-letter {
    text-transform: uppercase;
  }
  .passed {
    color: var(--good);
  }
  .failed {
    color: var(--warn);
  }
  .failed_badly {
    color: var(--danger);
  }
</style>
