<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Rank, { type FigureLook } from './Rank.svelte';
  import Vehicle from './Vehicle.svelte';

  interface Props {
    figures: FigureLook[];
    vehicle: ComponentProps<typeof Vehicle>['vehicle'] | null;
  }
  const { figures, vehicle }: Props = $props();
  const isACrowd = $derived(figures.length > 14);
</script>

<span class={{ crowd: isACrowd }}>
  {#if vehicle}<Vehicle {vehicle} />{/if}
  {#if isACrowd}
    {#each figures as figure, index (index)}<Rank figures={[figure]} />{/each}
  {:else if figures.length > 0}
    <Rank {figures} />
  {/if}
</span>

<style>
  span {
    display: flex;
    align-items: end;
  }
  .crowd {
    --figure: 0.7rem;
    flex-wrap: wrap;
  }
</style>
