<!-- What lies on the whole table, such as night or fog. -->
<script lang="ts">
  import { usePlay } from '../play.svelte';
  import { marksAt } from './marks';
  import Marks from './Marks.svelte';

  const play = usePlay();
</script>

{#if marksAt(play.view, 'table').length > 0}
  <p class="chips"><span class="soft">The whole table:</span> <Marks view={play.view} on="table" /></p>
{/if}

<style>
  p {
    flex: none;
    align-items: center;
    padding: 0.2rem 0.6rem 0;
  }
</style>
