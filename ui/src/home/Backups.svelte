<script lang="ts">
  import { call } from '../api/client';
  import { saveBytes } from '../api/files';
  import OpenButton from '../opening/OpenButton.svelte';
  import Icon from '../parts/Icon.svelte';
  import { attempt, notices } from '../shell/notices.svelte';

  async function backUp(): Promise<void> {
    const backup = await call('backup', { type: 'backup' });
    await saveBytes(backup);
    if (backup.warning) notices.show({ text: backup.warning, bad: true }, true);
  }
</script>

<section class="stack" aria-labelledby="backups">
  <h2 id="backups" class="label">Backups</h2>
  <p class="soft">
    One file holds all your battles, armies, photos and rules. Restoring it adds what is missing here, and
    replaces nothing.
  </p>
  <div class="row wrap">
    <button class="button" onclick={() => attempt(backUp())}><Icon name="export" />Back up everything</button>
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
