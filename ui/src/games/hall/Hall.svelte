<!-- Each seat in a hall has its own screen. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { HallBriefing } from '../../api/wire';
  import type { Battle } from '../../battle/battle.svelte';
  import Console from './console/Console.svelte';
  import { Hall, provideHall, type HallGame } from './hall.svelte';
  import Projector from './Projector.svelte';
  import TeamScreen from './team/TeamScreen.svelte';

  const { battle, briefing }: { battle: Battle<HallGame>; briefing: HallBriefing } = $props();
  const hall = provideHall(untrack(() => new Hall(battle, briefing)));
</script>

{#if hall.view.console}
  <Console desk={hall.view.console} />
{:else if hall.view.teams.length > 0}
  <TeamScreen />
{:else}
  <Projector />
{/if}
