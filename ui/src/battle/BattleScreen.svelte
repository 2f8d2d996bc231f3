<!-- Each game has its own screen. -->
<script lang="ts">
  import type { TrackerGame } from '../buildings/tracker/game';
  import Tracker from '../buildings/tracker/Tracker.svelte';
  import type { Firefight } from '../firefight/play.svelte';
  import Table from '../firefight/Table.svelte';
  import type { Battle } from './battle.svelte';

  const { battle }: { battle: Battle } = $props();
</script>

{#if battle.now.game === 'buildings'}
  <Tracker battle={battle as Battle<TrackerGame>} />
{:else}
  <Table battle={battle as Battle<Firefight>} />
{/if}
