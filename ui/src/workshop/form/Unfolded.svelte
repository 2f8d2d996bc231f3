<script lang="ts">
  import type { Place } from './form.svelte';
  import Usual from './Usual.svelte';

  const { place }: { place: Place } = $props();
</script>

<Usual {place} unfolded />
