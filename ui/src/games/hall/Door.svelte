<!-- The way into a hall: its views need the briefing beside them. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Battle } from '../../battle/battle.svelte';
  import Trouble from '../../shell/Trouble.svelte';
  import Hall from './Hall.svelte';
  import type { HallGame } from './hall.svelte';

  const { battle }: { battle: Battle<HallGame> } = $props();
  const asked = untrack(() => battle.ask({ type: 'briefing' }));
</script>

{#await asked then briefing}<Hall {battle} {briefing} />{:catch error}<Trouble {error} />{/await}
