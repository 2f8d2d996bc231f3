<!-- After a battle, on a phone that has the only copy of it. -->
<script lang="ts">
  import Icon from '../parts/Icon.svelte';
  import { attempt } from '../shell/notices.svelte';
  import { backup } from './backup.svelte';

  const DAY_MS = 24 * 60 * 60 * 1000;
  const days = $derived(Math.round((Date.now() - (backup.last ?? 0)) / DAY_MS));
  const age = $derived(
    backup.last ? `last done ${days === 1 ? 'a day' : `${days} days`} ago` : 'never done yet',
  );
</script>

{#if backup.isOld}
  <button class="button" onclick={() => attempt(backup.make())}><Icon name="export" />Back up: {age}</button>
{/if}
