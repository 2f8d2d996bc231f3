<script lang="ts">
  import IconButton from '../../../parts/IconButton.svelte';
  import TextField from '../../../parts/TextField.svelte';
  import type { Size } from './size';

  let { size = $bindable() }: { size: Size } = $props();
</script>

<div class="row">
  <TextField label="Near edge" value={size.width} onchange={(width) => (size = { ...size, width })} />
  <IconButton
    icon="redo"
    label="Swap the near edge and the depth"
    onclick={() => (size = { width: size.depth, depth: size.width })}
  />
  <TextField label="Depth" value={size.depth} onchange={(depth) => (size = { ...size, depth })} />
</div>

<style>
  div {
    align-items: end;
  }
</style>
