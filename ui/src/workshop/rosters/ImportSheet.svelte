<script lang="ts">
  import OpenButton from '../../opening/OpenButton.svelte';
  import Sheet from '../../parts/Sheet.svelte';
  import TextField from '../../parts/TextField.svelte';
  import { attempt, notices } from '../../shell/notices.svelte';
  import { go } from '../../shell/route.svelte';
  import { Import } from './importing.svelte';

  const EXAMPLE = '1st Squad (veteran) [120 pts]\n- 9x Rifleman\n- 1x Bren\nSherman [200 pts]';

  const { onclose }: { onclose: () => void } = $props();
  /** Somebody who has come back from the preview may want to mend the text. */
  const unfinished = Import.current?.upload.file;
  let pasted = $state(unfinished && 'text' in unfinished ? unfinished.text : '');

  async function read(): Promise<void> {
    notices.clear();
    await Import.begin({ file: { text: pasted } });
    go('rosters/import');
  }
</script>

<Sheet title="Import a roster" {onclose}>
  <OpenButton />
  <p class="soft">
    A spreadsheet (CSV, .xlsx, .xls, .ods), a text list, or a file from BattleScribe, New Recruit, Army Forge
    or Adjutant.
  </p>
  <TextField
    label="Or paste a list, or a sheet’s rows"
    lines={6}
    placeholder={EXAMPLE}
    value={pasted}
    onchange={(text) => (pasted = text)}
  />
  <button class="button" disabled={!pasted.trim()} onclick={() => attempt(read())}> Read the list </button>
</Sheet>
