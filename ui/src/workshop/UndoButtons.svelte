<script lang="ts">
  import IconButton from '../parts/IconButton.svelte';
  import type { History } from './history.svelte';

  const { autosave }: { autosave: { history: History; undo(): unknown; redo(): unknown } } = $props();
</script>

<span class="row" data-sends-nothing>
  <IconButton
    icon="redo"
    label="Redo the change"
    repeats
    keys="Control+Shift+Z Control+Y"
    disabled={autosave.history.future.length === 0}
    onclick={() => autosave.redo()}
  />
  <IconButton
    icon="undo"
    label="Undo the last change"
    repeats
    keys="Control+Z"
    disabled={autosave.history.past.length === 0}
    onclick={() => autosave.undo()}
  />
</span>

<style>
  span {
    flex: none;
    gap: 0;
  }
</style>
