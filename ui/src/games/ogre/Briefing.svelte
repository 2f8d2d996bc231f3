<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { OgreBriefing } from '../../api/wire';
  import CityPlan from './city/CityPlan.svelte';

  /** `children` come after the story. */
  const { briefing, children }: { briefing: OgreBriefing; children?: Snippet } = $props();
</script>

<section class="panel stack" aria-label="Briefing">
  <p class="label">{briefing.setting}</p>
  <p>{briefing.story}</p>
  {#each briefing.sides.filter(([, , has]) => has) as [name, colour, has], index (index)}
    <p data-colour={colour}><b class="display">{name}</b> {has}</p>
  {/each}
  {#each briefing.played_with.filter(([, text]) => text) as [name, text], index (index)}
    <p><b>{name}.</b> {text}</p>
  {/each}
  {#if briefing.credit}<p class="soft">{briefing.credit}</p>{/if}
</section>
{@render children?.()}
{#if briefing.set_up.length > 0 || briefing.city}
  <section class="panel stack" aria-label="Setting up">
    <h2>Setting up</h2>
    <ol class="stack">
      {#each briefing.set_up as step, index (index)}<li>{step}</li>{/each}
    </ol>
    {#each briefing.zones as [name, text], index (index)}<p><b>{name}:</b> {text}</p>{/each}
    {#if briefing.city}<CityPlan hexes={briefing.city.hexes} height="20rem" />{/if}
  </section>
{/if}
{#if briefing.rules.length > 0}
  <section class="panel stack" aria-label="Special rules">
    <h2>Special rules</h2>
    {#each briefing.rules as [name, text, declared], index (index)}
      <p>
        <b>{name}.</b>
        {text} <span class={['tag', { declared }]}>{declared ? 'You declare' : 'The app runs it'}</span>
      </p>
    {/each}
  </section>
{/if}
<section class="panel stack" aria-label="Winning">
  <h2>Winning</h2>
  {#each briefing.ladder as [name, text], index (index)}<p><b>{name}.</b> {text}</p>{:else}<p>
      The higher score wins.
    </p>{/each}
</section>
{#if briefing.rulings.length > 0}
  <section class="panel stack" aria-label="Our rulings">
    <h2>Our rulings</h2>
    <p class="soft">These are Adjutant’s, and not the author’s.</p>
    {#each briefing.rulings as ruling, index (index)}<p>{ruling}</p>{/each}
  </section>
{/if}
<p class="soft">
  An unofficial aid. Ogre is a game by Steve Jackson Games, and you need its board and rules.
</p>

<style>
  .display {
    color: var(--colour);
    font-size: 1.25rem;
  }
  ol {
    padding-left: 1.3rem;
    list-style: decimal;
  }
  .tag {
    padding: 0.05rem 0.5rem;
    border-radius: 1rem;
    background: var(--sunk);
    font-size: 0.78rem;
    white-space: nowrap;
  }
  .declared {
    background: var(--brass);
    color: var(--on-paper);
  }
</style>
