<!-- Real dice, only their outcome entered. -->
<script lang="ts">
  import type { RollResult, Totals } from '../../api/wire';
  import NumberPad from '../../battle/NumberPad.svelte';

  const { totals, onresult }: { totals: Totals; onresult: (result: RollResult) => unknown } = $props();
  let dead = $state<number>();

  function pickDead(count: number, hits: number): void {
    if (count === hits) onresult({ losses: { dead: count, wounded: 0 } });
    else dead = count;
  }
</script>

{#if totals.type === 'hits'}
  <NumberPad
    label="How many hits?"
    from={totals.least}
    to={totals.most}
    onpick={(hits) => onresult({ hits })}
  />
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
{:else if dead === undefined}
  <NumberPad
    label="How many dead?"
    from={0}
    to={totals.hits}
    onpick={(count) => pickDead(count, totals.hits)}
  />
{:else}
  {const killed = $derived(dead)}
  <button class="button" aria-keyshortcuts="Backspace" onclick={() => (dead = undefined)}>
    {killed} dead: change
  </button>
  <NumberPad
    label="How many wounded?"
    from={0}
    to={totals.hits - killed}
    onpick={(wounded) => onresult({ losses: { dead: killed, wounded } })}
  />
{/if}

<style>
  .bands {
    display: flex;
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
  .display {
    font-size: 1.4rem;
    text-transform: capitalize;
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
