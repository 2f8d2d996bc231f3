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
    /** For a bar: the icon alone, where the screen is narrow. */
    bare?: boolean;
  }
  const { label, onfile, icon = 'import', accept, capture = false, bare = false }: Props = $props();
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

<label class={['button', { quiet: bare }]} aria-busy={busy}>
  <Icon name={busy ? 'clock' : icon} /><span>{label}</span>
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
  @media (max-width: 560px) {
    .quiet span {
      position: absolute;
      width: 1px;
      overflow: hidden;
      clip-path: inset(50%);
      white-space: nowrap;
    }
  }
  label:has(:focus-visible) {
    outline: 3px solid var(--accent);
  }
</style>
