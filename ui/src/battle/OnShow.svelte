<!-- While a battle is on show, it names the window and keeps the screen on. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { Battle } from './battle.svelte';
  import { stayAwake } from './wakeLock';

  const { battle }: { battle: Battle } = $props();

  onMount(stayAwake);
</script>

<svelte:head><title>{battle.now.name} · Adjutant</title></svelte:head>
