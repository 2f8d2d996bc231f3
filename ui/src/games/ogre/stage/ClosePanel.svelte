<!-- A move into an enemy: an overrun or a ram, whichever the battle has. -->
<script lang="ts">
  import type { HexTerrain, UnitId } from '../../../api/wire';
  import Panel from '../../../battle/Panel.svelte';

  import Icon from '../../../parts/Icon.svelte';
  import Toggle from '../../../parts/Toggle.svelte';
  import { latest } from '../../../shell/latest.svelte';
  import { usePlay } from '../play.svelte';
  import TerrainChoice from '../TerrainChoice.svelte';
  import Heading from './Heading.svelte';
  import Odds from './Odds.svelte';
  import UnitChips from './UnitChips.svelte';

  const { mover, victim }: { mover: UnitId; victim: UnitId } = $props();
  const play = usePlay();
  const { overruns } = $derived(play.view);
  const [unit, enemy] = $derived([play.unit(mover), play.unit(victim)]);
  const ram = latest(async () =>
    overruns || !unit.record ? undefined : play.battle.ask({ type: 'ram', unit: mover, target: victim }),
  );
  let attackers = $state.raw<UnitId[]>([]);
  let defenders = $state.raw<UnitId[]>([]);
  let terrain = $state<HexTerrain>();
  let road = $state(false);

  function go(): Promise<boolean> {
    if (!overruns) return play.order({ type: 'ram', unit: mover, target: victim, road });
    return play.order({
      type: 'overrun',
      attackers: [mover, ...attackers],
      defenders: [victim, ...defenders],
      terrain,
      road,
    });
  }
</script>

<Panel label={overruns ? 'Overrun' : 'Ram'} colour={play.side(unit.side).colour}>
  {#snippet heading()}
    <Heading
      title="{unit.full_name} into {enemy.full_name}"
      rule={overruns ? 'overrun' : 'ramming'}
      onback={() => (play.victim = undefined)}
    />
  {/snippet}
  {#snippet facts()}
    {#if overruns}
      <p>The defenders fire first, and the fight goes on until one side is gone.</p>
      <UnitChips
        label="Going in with it"
        units={play.standing((it) => it.can_close && it.id !== mover)}
        bind:chosen={attackers}
      />
      <UnitChips
        label="Also defending"
        units={play.standing(
          (it) => it.side === enemy.side && it.id !== victim && it.hex === null && it.aboard === null,
        )}
        bind:chosen={defenders}
      />
    {:else if !unit.record}
      <p><b>It is hidden, so the odds are not shown. This reveals it.</b></p>
    {:else if ram.value}
      {#if ram.value.refusal}<p role="alert"><b>{ram.value.refusal}</b></p>{/if}
      {#each ram.value.notes as note (note)}<p><b>{note}</b></p>{/each}
      {#each ram.value.odds as odds, index (index)}<Odds
          {odds}
          sums={index === 0 ? odds.victim : undefined}
        />{/each}
    {/if}
  {/snippet}

  <Toggle label="By road" bind:on={road} />
  {#if overruns}
    <TerrainChoice
      label="The hex’s terrain"
      bare
      hex={enemy.hex}
      otherwise={enemy.terrain}
      bind:told={terrain}
    />
  {/if}
  <button
    class="button primary tall"
    aria-keyshortcuts="F"
    disabled={Boolean(ram.value?.refusal)}
    onclick={go}
  >
    <Icon name="swords" />{overruns ? 'Overrun' : 'Ram'}
  </button>
</Panel>
