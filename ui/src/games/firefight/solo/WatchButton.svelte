<!-- The app cannot see the table, so the player says when its unit on watch could fire. Play does not wait for that. -->
<script lang="ts">
  import Icon from '../../../parts/Icon.svelte';
  import { usePlay } from '../play.svelte';

  const play = usePlay();
</script>

{#if play.view.solo_watch}
  <button class="button small" onclick={() => play.order({ type: 'solo', does: { type: 'watch' } })}>
    <Icon name="eye" /><span class="clip">{play.view.solo_watch}</span>
  </button>
{/if}

<style>
  button {
    width: 100%;
    margin-bottom: 0.3rem;
  }
</style>
