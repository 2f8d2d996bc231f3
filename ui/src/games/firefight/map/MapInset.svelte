<!-- The map within a sheet or a panel. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import BattleMap from './BattleMap.svelte';

  const props: ComponentProps<typeof BattleMap> = $props();
</script>

<div style:aspect-ratio={props.map.plan.width / props.map.plan.depth}><BattleMap {...props} /></div>

<style>
  div {
    display: flex;
    flex: none;
    width: 100%;
    max-height: 45dvh;
  }
</style>
