<!-- What the editor of any game's scenario has: its faults, its file and the way to play it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { saveText } from '../../api/files';
  import IconButton from '../../parts/IconButton.svelte';
  import { attempt } from '../../shell/notices.svelte';
  import { go } from '../../shell/route.svelte';
  import { written } from '../autosave.svelte';
  import Editor from '../Editor.svelte';
  import type { ScenarioDraft } from './draft.svelte';

  const { draft, children }: { draft: ScenarioDraft; children: Snippet } = $props();
  const { id: scenario, file, autosave, faults } = $derived(draft);
  const save = (): Promise<unknown> => saveText({ type: 'export_scenario', scenario });
  const play = (): void => go(`own/${scenario}`);
</script>

<Editor title={file.name} bench="scenarios" {autosave} {faults} {children}>
  {#snippet tools()}
    <IconButton icon="export" label="Export as a file" onclick={() => attempt(written().then(save))} />
  {/snippet}
  {#snippet footer()}
    <button
      class="button primary"
      disabled={faults.length > 0 || !!autosave.problem}
      onclick={() => written().then(play)}
    >
      Play it
    </button>
  {/snippet}
</Editor>
