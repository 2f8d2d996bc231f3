<script lang="ts">
  import Icon from './Icon.svelte';
  import type { IconName } from './icons';

  interface Props {
    label: string;
    onfile: (file: File) => Promise<unknown>;
    icon?: IconName;
    accept?: string;
    /** On a phone it opens the camera. */
    capture?: boolean;
  }
  const { label, onfile, icon = 'import', accept, capture = false }: Props = $props();
  let busy = $state(false);

  async function chosen(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    busy = true;
    if (file) await onfile(file);
    busy = false;
    // The same file, mended, can then be chosen again.
    input.value = '';
  }
</script>

<label class="button" aria-busy={busy}>
  <Icon name={busy ? 'clock' : icon} />{label}
  <input
    class="unseen"
    type="file"
    {accept}
    capture={capture ? 'environment' : undefined}
    onchange={(event) => chosen(event.currentTarget)}
  />
</label>

<style>
  label {
    position: relative;
    text-align: center;
  }
  label:has(:focus-visible) {
    outline: 3px solid var(--accent);
  }
</style>
