<script lang="ts">
  import { call } from '../api/client';
  import { fileBody, saveBytes } from '../api/files';
  import FileButton from '../parts/FileButton.svelte';
  import Icon from '../parts/Icon.svelte';
  import { attempt, notices } from '../shell/notices.svelte';

  const { onrestored }: { onrestored: () => Promise<void> } = $props();

  async function backUp(): Promise<void> {
    const backup = await call('backup', { type: 'backup' });
    await saveBytes(backup);
    if (backup.warning) notices.show({ text: backup.warning, bad: true }, true);
  }

  async function restore(file: File): Promise<void> {
    const { text, damaged } = await call('restored', { type: 'restore', file: await fileBody(file) });
    await onrestored();
    notices.show({ text, bad: damaged.length > 0 }, damaged.length > 0);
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
    <FileButton label="Restore a backup" onfile={(file) => attempt(restore(file))} />
  </div>
</section>

<style>
  .row > :global(*) {
    flex: 1 1 11rem;
    max-width: 26rem;
    min-height: 3.2rem;
  }
</style>
