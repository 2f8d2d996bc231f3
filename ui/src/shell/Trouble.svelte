<!-- Stands in for a screen that cannot be shown. -->
<script lang="ts">
  import { call, Failed } from '../api/client';
  import { attempt, messageOf } from './notices.svelte';
  import Page from './Page.svelte';

  const { error }: { error: unknown } = $props();
  const backup = $derived(error instanceof Failed ? error.backup : undefined);
  let recovered = $state<string>();

  async function recover(): Promise<void> {
    recovered = (await attempt(call('recovered', { type: 'recover' })))?.text;
  }

  function carryOn(): void {
    // The battle that was open may be newer than the backup.
    if (recovered) history.replaceState(null, '', '#/home');
    location.reload();
  }
</script>

<Page title={recovered ? 'Recovered' : 'That did not work'} narrow>
  <p class="panel" role="alert">{recovered ?? messageOf(error)}</p>
  {#if backup && !recovered}
    <section class="panel stack" aria-label="Last backup">
      <p>The last backup is <b>{backup.file}</b>.</p>
      {#if backup.recoverable}
        <p class="soft">
          All that can still be read here is kept, and the rest is taken from the backup. This database is set
          aside, untouched.
        </p>
        <button class="button" onclick={recover}>Start again from the backup</button>
      {:else}<p class="soft">It can be restored on another device.</p>{/if}
    </section>
  {/if}
  {#snippet footer()}
    <button class="button primary" onclick={carryOn}>{recovered ? 'Carry on' : 'Try again'}</button>
  {/snippet}
</Page>

<style>
  p {
    overflow-wrap: anywhere;
    white-space: pre-line;
  }
</style>
