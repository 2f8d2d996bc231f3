<script lang="ts">
  import TextField from '../parts/TextField.svelte';
  import { useCatalogue } from './catalogue';

  interface Props {
    label?: string;
    value: string;
    onchange: (name: string) => unknown;
    /** Where things are referred to by name, those of the others. */
    taken?: string[];
  }
  const { label = 'Name', value, onchange, taken = [] }: Props = $props();
  const { longest_name } = useCatalogue();

  function objection(text: string): string | undefined {
    if (!text.trim()) return 'A name cannot be empty.';
    return taken.includes(text.trim()) ? `There is a “${text.trim()}” already.` : undefined;
  }
</script>

<TextField
  {label}
  {value}
  {objection}
  longest={longest_name}
  onchange={(text) => onchange(text.trim().replaceAll('\t', ' '))}
/>
