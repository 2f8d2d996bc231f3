<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import IconButton from '../parts/IconButton.svelte';
  import Sheet from '../parts/Sheet.svelte';
  import PrintChoices from './PrintChoices.svelte';

  const choices: ComponentProps<typeof PrintChoices> = $props();
  let open = $state(false);
</script>

<IconButton icon="print" label="Print" onclick={() => (open = true)} />
{#if open}
  <Sheet title="Print" onclose={() => (open = false)}><PrintChoices {...choices} /></Sheet>
{/if}
