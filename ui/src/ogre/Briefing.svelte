<script lang="ts">
  import type { OgreBriefing } from '../api/wire';
  import HexPlan from './city/HexPlan.svelte';

  const { briefing }: { briefing: OgreBriefing } = $props();
</script>

<section class="panel stack" aria-label="Briefing">
  <p class="label">{briefing.setting}</p>
  <p>{briefing.story}</p>
  {#each briefing.sides as [name, colour, has], index (index)}
    <p data-colour={colour}><b class="display">{name}</b> {has}</p>
  {/each}
</section>
{#if briefing.set_up.length > 0 || briefing.city}
  <section class="panel stack" aria-label="Setting up">
    <h2>Setting up</h2>
    {#each briefing.set_up as step, index (index)}<p>{step}</p>{/each}
    {#if briefing.city}<div class="plan"><HexPlan hexes={briefing.city.hexes} /></div>{/if}
  </section>
{/if}
<section class="panel stack" aria-label="Winning">
  <h2>Winning</h2>
  {#each briefing.ladder as [name, text], index (index)}<p><b>{name}.</b> {text}</p>{:else}<p>
      The higher score wins.
    </p>{/each}
</section>
<p class="soft">
  An unofficial aid. Ogre is a game by Steve Jackson Games, and you need its board and rules.
</p>

<style>
  .display {
    color: var(--colour);
    font-size: 1.25rem;
  }
  .plan {
    height: 20rem;
  }
</style>
