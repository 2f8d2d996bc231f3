<script lang="ts">
  import Icon from './Icon.svelte';
  import type { IconName } from './icons';

  interface Props {
    icon: IconName;
    label: string;
    onclick: () => unknown;
    disabled?: boolean;
    keys?: string;
    /** It is meant to be tapped many times in a rush. */
    repeats?: boolean;
  }
  const { icon, label, onclick, disabled = false, keys, repeats = false }: Props = $props();
</script>

<button
  type="button"
  class="button quiet"
  aria-label={label}
  title={label}
  aria-keyshortcuts={keys}
  data-repeats={repeats || undefined}
  {disabled}
  {onclick}
>
  <Icon name={icon} />
</button>
