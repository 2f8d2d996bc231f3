<script lang="ts">
  import OpenButton from '../opening/OpenButton.svelte';
  import Icon from '../parts/Icon.svelte';
  import { attempt } from '../shell/notices.svelte';
  import { backup } from './backup.svelte';
</script>

<section class="stack" aria-labelledby="backups">
  <h2 id="backups" class="label">Backups</h2>
  <p class="soft">
    One file holds all your battles, armies, photos and rules. Restoring it adds what is missing here, and
    replaces nothing.
  </p>
  <div class="row wrap">
    <button class="button" onclick={() => attempt(backup.make())}>
      <Icon name="export" />Back up everything
    </button>
    <OpenButton label="Restore a backup" />
  </div>
</section>

<style>
  .row > :global(*) {
    flex: 1 1 11rem;
    max-width: 26rem;
    min-height: 3.2rem;
  }
</style>
