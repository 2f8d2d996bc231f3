<!-- Stands in for a screen that cannot be shown. -->
<script lang="ts">
  import { messageOf } from './notices.svelte';
  import Page from './Page.svelte';

  const { error }: { error: unknown } = $props();
</script>

<Page title="That did not work">
  <p class="panel" role="alert">{messageOf(error)}</p>
  {#snippet footer()}
    <button class="button primary" onclick={() => location.reload()}>Try again</button>
  {/snippet}
</Page>

<style>
  p {
    white-space: pre-line;
  }
</style>
