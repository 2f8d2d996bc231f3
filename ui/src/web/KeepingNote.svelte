<!-- Only on the home screen, so that none of it can interrupt a battle. -->
<script lang="ts">
  import Icon from '../parts/Icon.svelte';
  import { keeping } from './keeping.svelte';

  const OFFLINE = {
    loading: ['clock', 'Getting ready to play offline…'],
    ready: ['check', 'Ready to play offline.'],
    failed: ['warning', 'Not ready to play offline. Reload with a connection and some free space.'],
  } as const;
  const [icon, offline] = $derived(OFFLINE[keeping.offline]);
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
  {#if keeping.promised === false}
    <div class="row">
      <Icon name="warning" />
      <p class="grow soft">
        <b>Your battles may not be kept.</b>
        A private window forgets them when it closes, and any other may if space runs short. Add Adjutant to your
        home screen.
      </p>
    </div>
  {/if}
</section>

<style>
  section {
    display: grid;
    gap: 0.4rem;
    padding: 0.55rem 0.55rem 0.55rem 0.7rem;
  }
</style>
