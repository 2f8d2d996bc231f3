<!-- A player's phone. -->
<script lang="ts">
  import TopBar from '../../../battle/TopBar.svelte';
  import Select from '../../../parts/Select.svelte';
  import Bulletin from '../Bulletin.svelte';
  import ChoiceBar from '../ChoiceBar.svelte';
  import Debrief from '../debrief/Debrief.svelte';
  import { useHall } from '../hall.svelte';
  import HallMenu from '../HallMenu.svelte';
  import Phase from '../Phase.svelte';
  import { present } from '../../../parts/present';
  import TeamDesk from './TeamDesk.svelte';

  const hall = useHall();
  const view = $derived(hall.view);
  const own = $derived(view.teams.filter(({ desk }) => desk));
  let picked = $state<number>();
  let menu = $state(false);
  const owner = $derived(view.choice && hall.briefing.units[view.choice.unit]?.team);
  const team = $derived(
    own.find(({ id }) => id === owner) ?? own.find(({ id }) => id === picked) ?? present(own[0]),
  );
</script>

<div class="screen" data-colour={hall.team(team.id).colour}>
  <TopBar battle={hall.battle} onmenu={() => (menu = true)} withoutUndo><Phase /></TopBar>
  <main class={{ stack: view.phase === 'over' }}>
    {#if view.phase === 'over'}
      <Debrief />
    {:else}
      <ChoiceBar />
      <Bulletin />
      {#if own.length > 1}
        <div class="picker">
          <Select
            label="Team"
            bare
            options={own.map(({ id, locked }) => [id, `${hall.team(id).name}${locked ? ' · locked' : ''}`])}
            value={team.id}
            onchange={(id) => (picked = id)}
          />
        </div>
      {/if}
      <TeamDesk {team} desk={present(team.desk)} withNews />
    {/if}
    <p class="unseen" role="status">{view.prompt}</p>
  </main>
</div>
{#if menu}<HallMenu onclose={() => (menu = false)} />{/if}

<style>
  main {
    position: relative;
    display: flex;
    flex-direction: column;
    width: min(100%, 50rem);
    margin: 0 auto;
  }
  .stack {
    width: 100%;
    padding: 0.6rem;
    overflow-y: auto;
  }
  .picker {
    padding: 0.3rem 0.5rem 0;
    background: var(--surface);
  }
</style>
