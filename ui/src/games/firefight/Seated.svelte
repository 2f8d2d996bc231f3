<!-- A television has a screen of its own. -->
<script lang="ts">
  import type { Battle } from '../../battle/battle.svelte';
  import type { Firefight } from './play.svelte';
  import TableScreen from './screen/TableScreen.svelte';
  import Table from './Table.svelte';

  const { battle }: { battle: Battle<Firefight> } = $props();
</script>

{#if battle.now.seat === 'screen'}<TableScreen {battle} />{:else}<Table {battle} />{/if}
