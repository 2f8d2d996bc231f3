<script lang="ts">
  import type { HallBriefing } from '../../api/wire';
  import { plural } from '../../parts/names';
  import HallMap from './map/HallMap.svelte';

  const { briefing }: { briefing: HallBriefing } = $props();
</script>

<section class="panel stack">
  {#each briefing.story.split('\n\n') as paragraph, index (index)}<p>{paragraph}</p>{/each}
  <p class="soft">{briefing.credit} {briefing.ours}</p>
</section>
<HallMap {briefing} board={briefing.start} />
<section class="panel" aria-label="Chain of command">
  <h2 class="label">Chain of command</h2>
  <ul>
    {#each briefing.teams as { name, duty, colour, depth, income }, id (id)}
      <li data-colour={colour} style:margin-left="{depth}rem">
        <b class="tinted">{name}</b>
        <span class="soft">
          {duty}
          {#if income.ap + income.ammo + income.cards > 0}
            Each turn: {income.ap} AP, {income.ammo} Ammo, {income.cards}
            {plural(income.cards, 'card')}.
          {/if}
        </span>
      </li>
    {/each}
  </ul>
</section>

<style>
  li {
    margin-top: 0.35rem;
    padding-left: 0.5rem;
    border-left: 3px solid var(--colour);
  }
</style>
