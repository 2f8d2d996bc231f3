<!-- A glance at what a side brings, so that its models can be got out of the box. -->
<script lang="ts">
  import type { Briefing } from '../../../api/wire';
  import UnitFigures from '../forces/UnitFigures.svelte';

  const MOST_SHOWN = 12;

  const { briefing, side }: { briefing: Briefing; side: number } = $props();
  const units = $derived(briefing.sides[side]?.units ?? []);
</script>

<ul>
  {#each units.slice(0, MOST_SHOWN) as unit (unit.id)}
    <li class="pairs">
      <span class="clip">{unit.name}</span>
      <UnitFigures {unit} weapons={briefing.weapons} />
    </li>
  {/each}
  {#if units.length > MOST_SHOWN}<li class="soft">and {units.length - MOST_SHOWN} more</li>{/if}
</ul>

<style>
  li {
    --figure: 1.1rem;
    grid-template-columns: 2fr 3fr;
    gap: 0.5rem;
    align-items: center;
    padding-top: 0.3rem;
  }
</style>
