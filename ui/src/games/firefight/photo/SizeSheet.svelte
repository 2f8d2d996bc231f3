<!-- Corrects the table's size. The corners and the units stay as they were marked. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Sheet from '../../../parts/Sheet.svelte';
  import { usePlay } from '../play.svelte';
  import { agreedSize, type Size } from './size';
  import SizeFields from './SizeFields.svelte';

  const { now, ondone }: { now: Size; ondone: () => void } = $props();
  const play = usePlay();
  let size: Size = $state.raw(untrack(() => now));

  async function resize(): Promise<void> {
    const agreed = await agreedSize(play.battle.now.id, size);
    if (agreed && (await play.battle.tell({ type: 'layout', change: { type: 'size', ...agreed } }))) ondone();
  }
</script>

<Sheet title="The table’s size" onclose={ondone}>
  <SizeFields bind:size />
  <p class="soft">The photo and the units on it stay as they are.</p>
  {#snippet footer()}<button class="button primary" onclick={resize}>Use this size</button>{/snippet}
</Sheet>
