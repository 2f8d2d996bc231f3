<script lang="ts">
  import type { Battle } from '../../battle/battle.svelte';
  import type { Ogre } from './play.svelte';
  import TableScreen from './screen/TableScreen.svelte';
  import Table from './Table.svelte';

  const { battle }: { battle: Battle<Ogre> } = $props();
</script>

{#if battle.now.seat === 'screen'}<TableScreen {battle} />{:else}<Table {battle} />{/if}
