<!-- Marks the place on the map that the coach advises, for the ring to find. -->
<script lang="ts">
  import Upright from '../../../board/Upright.svelte';
  import { usePlay } from '../play.svelte';

  const play = usePlay();
  const advice = $derived(play.view.coach?.advice);
</script>

{#if advice?.type === 'move'}
  <Upright at={advice.to}><circle data-advised r="11" fill="none" /></Upright>
{/if}
