<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Figure from './Figure.svelte';
  import Vehicle from './Vehicle.svelte';

  interface Props {
    figures: ComponentProps<typeof Figure>[];
    vehicle: ComponentProps<typeof Vehicle>['vehicle'] | null;
  }
  const { figures, vehicle }: Props = $props();
</script>

<span class={{ crowd: figures.length > 14 }}>
  {#if vehicle}<Vehicle {vehicle} />{/if}
  {#each figures as figure, index (index)}<Figure {...figure} />{/each}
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
