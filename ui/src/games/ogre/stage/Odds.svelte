<!-- A column of the table, as one bar of exact chances. -->
<script lang="ts">
  import type { OgreOdds } from '../../../api/wire';
  import { percent } from '../../../parts/numbers';

  /** With `sums`, it is the attack itself and not a side effect. */
  const { odds, sums }: { odds: OgreOdds; sums?: string } = $props();
</script>

<figure class={{ main: sums !== undefined }} aria-label="Odds on {odds.victim}">
  <figcaption class="row">
    <b class="display">{odds.column}</b><span class="grow">{sums || odds.victim}</span>
  </figcaption>
  <div class="bar" aria-hidden="true">
    {#each odds.chances as { hit, chance } (hit)}<i class={hit} style:flex={chance * 6}></i>{/each}
  </div>
  <ul>
    {#each odds.chances as { hit, meaning, chance } (hit)}
      <li><i class={hit}></i><b>{percent(chance)}</b> {meaning}</li>
    {/each}
  </ul>
</figure>

<style>
  figure {
    display: grid;
    flex: none;
    gap: 0.15rem;
    font-size: 0.85rem;
  }
  .display {
    flex: none;
    font-size: 1.1rem;
  }
  .main {
    gap: 0.25rem;
    font-size: 0.95rem;
  }
  .main .display {
    color: var(--colour);
    font-size: 2.4rem;
    line-height: 1;
  }
  .bar {
    display: flex;
    gap: 2px;
    height: 0.35rem;
  }
  .main .bar {
    height: 1.1rem;
  }
  i {
    border-radius: 3px;
    background: var(--line);
  }
  .D {
    background: var(--brass);
  }
  .X {
    background: var(--ink);
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.7rem;
  }
  li i {
    display: inline-block;
    width: 0.7em;
    height: 0.7em;
    margin-right: 0.25em;
  }
</style>
