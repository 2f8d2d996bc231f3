<!-- The forces kept as rosters. -->
<script lang="ts">
  import { call } from '../../../api/client';
  import { fileBody, LARGEST_FILE, saveText } from '../../../api/files';
  import type { Request } from '../../../api/wire';
  import Deleted from '../../../parts/Deleted.svelte';
  import FileButton from '../../../parts/FileButton.svelte';
  import IconButton from '../../../parts/IconButton.svelte';
  import TextForm from '../../../parts/TextForm.svelte';
  import { latest } from '../../../shell/latest.svelte';
  import { attempt } from '../../../shell/notices.svelte';

  type Force = Record<string, number>;
  const { force, name, onchoose }: { force: Force; name: string; onchoose: (force: Force) => unknown } =
    $props();
  const stored = latest(() => call('forces', { type: 'forces' }));
  let lists = $derived(stored.value);

  async function change(request: Request): Promise<void> {
    lists = (await attempt(call('forces', request))) ?? lists;
  }

  async function bring(file: File): Promise<void> {
    const body = await attempt(fileBody(file, LARGEST_FILE));
    if (body) await change({ type: 'import_force', file: body });
  }
</script>

<details>
  <summary>Your rosters ({lists?.forces.length ?? 0})</summary>
  <div class="stack">
    {#each lists?.forces ?? [] as kept (kept.id)}
      <div class="row">
        <button class="button grow" onclick={() => onchoose(kept.force)}>{kept.name}</button>
        <IconButton
          icon="export"
          label="Export {kept.name}"
          onclick={() => attempt(saveText({ type: 'export_force', force: kept.id }))}
        />
        <IconButton
          icon="trash"
          label="Delete {kept.name}"
          onclick={() => change({ type: 'delete_force', force: kept.id })}
        />
      </div>
    {/each}
    <TextForm
      label="Keep this force as"
      value={name}
      action="Keep"
      onsubmit={(name) => change({ type: 'keep_force', name, force })}
    />
    <FileButton label="Import a force" onfile={bring} />
    <Deleted
      items={(lists?.deleted ?? []).map(({ id, name }) => ({
        name,
        detail: '',
        restore: () => change({ type: 'restore_force', force: id }),
      }))}
    />
  </div>
</details>
