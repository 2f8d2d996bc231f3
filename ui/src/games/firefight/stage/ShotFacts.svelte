<!-- A shot's dice, modifiers, rolls needed and odds, in one place. -->
<script lang="ts">
  import type { ShotView } from '../../../api/wire';
  import Figure from '../forces/Figure.svelte';
  import { percent, signed } from '../../../parts/numbers';
  import { count } from '../../../parts/names';
  import OddsChart from './OddsChart.svelte';

  const { shot }: { shot: ShotView } = $props();
  const tests = { hit: 'Hit', save: 'Save', damage: 'Damage', armour: 'Armour' };
  /** Hits and then a table, as in the standard rules, need no telling. */
  const isPlain = $derived(
    shot.chain.every(
      ({ test, by_table, modifiers }) => test === 'hit' || (by_table && modifiers.length === 0),
    ),
  );
</script>

<p class="sum">
  <b>{shot.dice} D{shot.die}</b>
  {isPlain ? `at range ${shot.steps}` : `within ${shot.distance}`}
  {#each shot.modifiers as { label, value }, index (index)}<b class="modifier">
      {label}
      {signed(value)}
    </b>{/each}
  {#each shot.risks as { of, chance } (of)}<b class="modifier risk">{percent(chance)} {of}</b>{/each}
</p>
<ul aria-label="Dice">
  {#each shot.volleys as volley, index (index)}
    <li class={['row', { idle: !volley.rolls }]}>
      <Figure icon={volley.icon} />
      <span class="grow">
        {volley.figures} × {volley.weapon} <span class="soft">{volley.note}</span>
      </span>
      <span>{count(volley.dice, 'die', 'dice')}</span>
      <b class="need">{volley.need}</b>
    </li>
  {/each}
</ul>
{#if !isPlain}
  <ol class="chain" aria-label="Tests">
    {#each shot.chain as { test, die, need, by_table, modifiers } (test)}
      <li>
        <span class="label">{tests[test]} D{die}</span>
        <b class={{ display: !by_table }}>{need}</b>
        {#if test !== 'hit'}
          {#each modifiers as { label, value }, index (index)}<small>{label} {signed(value)}</small>{/each}
        {/if}
      </li>
    {/each}
  </ol>
{/if}
{#if shot.harm.length > 0}
  <OddsChart bars={shot.harm} />
{:else if shot.battering}
  <OddsChart bars={shot.battering} of="protection lost" />
{:else if shot.target === null}
  <OddsChart bars={shot.odds.hits} of="hits" />
{:else}
  <OddsChart bars={shot.odds.casualties} of="casualties" />
{/if}
{#if shot.harm.length === 0 && shot.target !== null}
  <p class="soft">
    <b>{percent(shot.any_casualty)}</b> to cause a casualty. Expect {shot.expected_hits.toFixed(1)} hits,
    {shot.expected_casualties.toFixed(1)} down.
  </p>
{/if}

<style>
  .sum {
    display: flex;
    flex-wrap: wrap;
    gap: 0.1rem 0.3rem;
  }
  .modifier {
    padding: 0 0.45rem;
    border-radius: 1rem;
    background: var(--warn-ground);
    color: var(--warn);
  }
  .risk {
    background: var(--danger);
    color: var(--on-colour);
  }
  li {
    --figure: 0.9rem;
    font-size: 0.92rem;
  }
  .chain {
    display: flex;
    flex: none;
    gap: 0.2rem;
  }
  /* Each link points to the next. */
  .chain li {
    display: flex;
    flex: 1 1 auto;
    flex-wrap: wrap;
    gap: 0 0.35rem;
    align-items: baseline;
    align-content: center;
    justify-content: center;
    margin: 0 -0.45rem 0 0;
    padding: 0.2rem 0.8rem;
    background: var(--surface);
    clip-path: polygon(0 0, calc(100% - 0.5rem) 0, 100% 50%, calc(100% - 0.5rem) 100%, 0 100%, 0.5rem 50%);
  }
  .chain li:last-child {
    margin: 0;
  }
  .chain .display {
    color: var(--colour);
    font-size: 1.35em;
  }
  small {
    flex-basis: 100%;
    color: var(--warn);
    font-weight: 600;
    line-height: 1.1;
    text-align: center;
  }
  .idle {
    color: var(--soft);
  }
  .need {
    flex: none;
    min-width: 2rem;
    text-align: right;
  }
  p.soft {
    font-size: 0.85rem;
    text-align: center;
  }
  @media (min-width: 1100px) {
    li {
      --figure: 1.3rem;
      margin-bottom: 0.2rem;
      font-size: 1.05rem;
    }
  }
</style>
