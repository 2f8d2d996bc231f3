<script lang="ts">
  import { onMount } from 'svelte';
  import { goInstead } from '../../shell/route.svelte';
  import { Import } from './importing.svelte';
  import ImportPreview from './ImportPreview.svelte';

  let pending = $state.raw<Import>();

  onMount(async () => {
    pending = await Import.resume();
    if (!pending) goInstead('rosters');
  });
</script>

{#if pending}<ImportPreview {pending} />{/if}
