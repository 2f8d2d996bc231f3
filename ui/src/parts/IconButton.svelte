<script lang="ts">
  import Icon from './Icon.svelte';
  import type { IconName } from './icons';

  interface Props {
    icon: IconName;
    label: string;
    onclick: () => unknown;
    disabled?: boolean;
    keys?: string;
  }
  const { icon, label, onclick, disabled = false, keys }: Props = $props();
</script>

<button
  type="button"
  class="button quiet"
  aria-label={label}
  title={label}
  aria-keyshortcuts={keys}
  {disabled}
  {onclick}
>
  <Icon name={icon} />
</button>
