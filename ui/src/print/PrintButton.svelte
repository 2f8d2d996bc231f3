<script lang="ts">
  import type { Printout, Subject } from '../api/wire';
  import IconButton from '../parts/IconButton.svelte';
  import Sheet from '../parts/Sheet.svelte';
  import PrintChoices from './PrintChoices.svelte';

  const { subject, offered }: { subject: Subject; offered?: Printout[] } = $props();
  let open = $state(false);
</script>

<IconButton icon="print" label="Print" onclick={() => (open = true)} />
{#if open}
  <Sheet title="Print" onclose={() => (open = false)}><PrintChoices {subject} {offered} /></Sheet>
{/if}
