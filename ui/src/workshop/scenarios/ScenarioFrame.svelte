<!-- What the editor of any game's scenario has: its faults, and the way to play it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { go } from '../../shell/route.svelte';
  import { written } from '../autosave.svelte';
  import Editor from '../Editor.svelte';
  import Faults from '../Faults.svelte';
  import type { ScenarioDraft } from './draft.svelte';

  const { draft, children }: { draft: ScenarioDraft; children: Snippet } = $props();
  const { autosave } = $derived(draft);
  const { faults } = $derived(autosave.reply);
  const play = (): void => go(`own/${autosave.id}`);
</script>

<Editor {autosave} {children}>
  {#snippet warnings()}<Faults {faults} />{/snippet}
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
