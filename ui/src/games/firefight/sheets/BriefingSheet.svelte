<script lang="ts">
  import Sheet from '../../../parts/Sheet.svelte';
  import { attempt } from '../../../shell/notices.svelte';
  import BriefingForces from '../BriefingForces.svelte';
  import BriefingStory from '../BriefingStory.svelte';
  import BriefingTable from '../BriefingTable.svelte';
  import { usePlay } from '../play.svelte';

  const play = usePlay();
  const asked = attempt(play.battle.ask({ type: 'briefing' }));
</script>

<Sheet title="Briefing" onclose={play.close}>
  {#await asked then briefing}
    {#if briefing}<BriefingStory {briefing} /><BriefingTable {briefing} /><BriefingForces {briefing} />{/if}
  {/await}
</Sheet>
