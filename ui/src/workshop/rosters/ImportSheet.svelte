<script lang="ts">
  import { call } from '../../api/client';
  import { rosterBody } from '../../api/files';
  import type { FileBody } from '../../api/wire';
  import FileButton from '../../parts/FileButton.svelte';
  import Sheet from '../../parts/Sheet.svelte';
  import TextField from '../../parts/TextField.svelte';
  import { attempt, notices } from '../../shell/notices.svelte';
  import type { Previewed } from './ImportPreview.svelte';

  const EXAMPLE = 'unit, figures, quality, weapons, points\nAble, 8, veteran, "7 rifle, 1 LMG", 120';

  const { onread, onclose }: { onread: (previewed: Previewed) => unknown; onclose: () => void } = $props();
  let pasted = $state('');

  async function read(body: FileBody | Promise<FileBody>, file_name?: string): Promise<void> {
    notices.clear();
    const file = await body;
    onread({ file, reading: await call('reading', { type: 'read_roster', file, file_name }) });
  }
</script>

<Sheet title="Import a roster" {onclose}>
  <FileButton label="Choose a file" onfile={(file) => attempt(read(rosterBody(file), file.name))} />
  <p class="soft">
    CSV or xlsx, BattleScribe or New Recruit (.ros, .rosz, JSON), Army Forge JSON, or a roster exported here.
  </p>
  <TextField
    label="Or paste rows, with their header"
    lines={5}
    placeholder={EXAMPLE}
    value={pasted}
    onchange={(text) => (pasted = text)}
  />
  <button class="button" disabled={!pasted.trim()} onclick={() => attempt(read({ text: pasted }))}>
    Read the rows
  </button>
</Sheet>
