<script lang="ts">
  import { limits } from '../api/wire';
  import TextField from '../parts/TextField.svelte';

  interface Props {
    label?: string;
    value: string;
    onchange?: (name: string) => unknown;
    /** Where things are referred to by name, those of the others. */
    taken?: string[];
  }
  let { label = 'Name', value = $bindable(), onchange = (it) => (value = it), taken = [] }: Props = $props();

  function objection(text: string): string | undefined {
    if (!text.trim()) return 'A name cannot be empty.';
    return taken.includes(text.trim()) ? `There is a “${text.trim()}” already.` : undefined;
  }
</script>

<TextField
  {label}
  {value}
  {objection}
  longest={limits.name}
  onchange={(text) => onchange(text.trim().replaceAll('\t', ' '))}
/>
