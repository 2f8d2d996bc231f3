<script lang="ts">
  import FileButton from '../parts/FileButton.svelte';
  import { opening } from './opening.svelte';

  const { label = 'Open a file', bare }: { label?: string; bare?: boolean } = $props();
</script>

<!-- No filter by ending: the content tells the format, and a phone greys out endings that it does not know. -->
<FileButton {label} {bare} icon="folder" onfile={(file) => opening.open([file])} />
