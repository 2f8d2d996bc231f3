<!-- On a unit's tile: who escorts it, or whom it escorts. -->
<script lang="ts">
  import type { UnitView } from '../../../api/wire';
  import Icon from '../../../parts/Icon.svelte';
  import { usePlay } from '../play.svelte';

  const { unit }: { unit: UnitView } = $props();
  const play = usePlay();
  const company = $derived(
    play.view.units.filter(({ id, custody }) => custody?.escort === unit.id || id === unit.custody?.escort),
  );
</script>

{#if company.length > 0}
  <span class="company">
    <Icon name="squad" /><span class="clip">with {company.map(({ label }) => label).join(', ')}</span>
  </span>
{/if}

<style>
  .company {
    display: flex;
    gap: 0.15rem;
    align-items: center;
    min-width: var(--icon);
    color: var(--ink);
    font-weight: 600;
  }
</style>
