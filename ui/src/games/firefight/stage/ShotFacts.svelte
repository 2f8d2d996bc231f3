<!-- A shot's dice, modifiers, rolls needed and odds, in one place. -->
<script lang="ts">
  import type { ShotView } from '../../../api/wire';
  import Figure from '../forces/Figure.svelte';
  import { percent, signed } from '../../../parts/numbers';
  import { count } from '../../../parts/names';
  import OddsChart from './OddsChart.svelte';

  const { shot }: { shot: ShotView } = $props();
</script>

<p class="sum">
  <b>{shot.dice} D{shot.die}</b> at range {shot.steps}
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
