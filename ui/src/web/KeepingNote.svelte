<!-- Only on the home screen, so that none of it can interrupt a battle. -->
<script lang="ts">
  import { call } from '../api/client';
  import { backup } from '../home/backup.svelte';
  import BackupOffer from '../home/BackupOffer.svelte';
  import Icon from '../parts/Icon.svelte';
  import { latest } from '../shell/latest.svelte';
  import InstallSheet from './InstallSheet.svelte';
  import { isInstalled, isWebKit, keeping } from './keeping.svelte';

  const OFFLINE = {
    loading: ['clock', 'Getting ready to play offline…'],
    ready: ['check', 'Ready to play offline.'],
    failed: ['warning', 'Not ready to play offline. Reload with a connection and some free space.'],
  } as const;
  const [icon, offline] = $derived(OFFLINE[keeping.offline]);
  const listed = latest(() => call('battles', { type: 'battles' }));
  const battles = $derived(listed.value?.battles);
  const hasOneToLose = $derived(battles?.some((it) => it.finished && it.updated > (backup.last ?? 0)));
  let isGuiding = $state(false);
</script>

<section class="tile" aria-label="On this device">
  <div class="row" role="status">
    <Icon name={keeping.update ? 'import' : icon} />
    <p class="grow">{keeping.update ? 'A new version is ready.' : offline}</p>
    {#if keeping.update}
      <button class="button primary" onclick={() => keeping.takeUpdate()}>Update</button>
    {:else if keeping.offer}
      <button class="button" onclick={() => keeping.install()}>Install</button>
    {/if}
  </div>
  {#if !isInstalled && (isWebKit || keeping.promised === false)}
    <div class="row">
      <Icon name="warning" />
      <p class="grow soft">
        {#if isWebKit}
          <b>Put Adjutant on your home screen first.</b>
          This browser can erase your battles after seven days without a visit.
        {:else}
          <b>Your battles may not be kept.</b>
          A private window forgets them when it closes, and any other may if space runs short. Add Adjutant to your
          home screen.
        {/if}
      </p>
      {#if !keeping.offer}<button class="button" onclick={() => (isGuiding = true)}>How</button>{/if}
    </div>
  {:else if isInstalled && isWebKit && battles?.length === 0}
    <p class="soft">
      Played in the browser before? Those battles are still there. Back them up there, and open the file here.
    </p>
  {:else if keeping.promised === false}
    <p class="soft">This device may erase your battles if it runs short of space, so back them up.</p>
  {/if}
  {#if hasOneToLose}<BackupOffer />{/if}
</section>

{#if isGuiding}<InstallSheet onclose={() => (isGuiding = false)} />{/if}

<style>
  section {
    display: grid;
    gap: 0.4rem;
    padding: 0.55rem 0.55rem 0.55rem 0.7rem;
  }
  button {
    flex: none;
  }
</style>
