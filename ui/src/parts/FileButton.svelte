<script lang="ts">
  import Icon from './Icon.svelte';

  const { label, onfile }: { label: string; onfile: (file: File) => Promise<unknown> } = $props();

  async function chosen(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (file) await onfile(file);
    // The same file, mended, can then be chosen again.
    input.value = '';
  }
</script>

<label class="button">
  <Icon name="import" />{label}
  <input class="unseen" type="file" onchange={(event) => chosen(event.currentTarget)} />
</label>

<style>
  label {
    position: relative;
  }
  label:has(:focus-visible) {
    outline: 3px solid var(--accent);
  }
</style>
