<script lang="ts">
  import type { Shelter, UnitView } from '../../../api/wire';
  import Choice from '../../../parts/Choice.svelte';
  import Icon from '../../../parts/Icon.svelte';
  import Select from '../../../parts/Select.svelte';
  import Stepper from '../../../parts/Stepper.svelte';
  import Toggle from '../../../parts/Toggle.svelte';
  import { usePlay } from '../play.svelte';
  import PlusMinus from '../stage/PlusMinus.svelte';
  import RuleButton from '../stage/RuleButton.svelte';
  import { morales, tasks } from '../words';
  import FigureList from './FigureList.svelte';

  const { unit }: { unit: UnitView } = $props();
  const play = usePlay();
  const id = $derived(unit.id);
  const shelters: Shelter[] = $derived([
    ...play.view.village.buildings.map(({ id }) => ({ building: id })),
    ...play.view.units.filter((it) => it.vehicle && it.side === unit.side).map(({ id }) => ({ vehicle: id })),
  ]);

  let modifier = $state(0);

  async function testMorale(): Promise<void> {
    if (await play.battle.tell({ type: 'test_morale', unit: id, modifier: modifier || undefined }))
      play.close();
  }
</script>

<div class="row">
  <button class="button grow" onclick={() => play.battle.tell({ type: 'casualty', unit: id, dead: false })}>
    <Icon name="wound" />Wound one
  </button>
  <button class="button grow" onclick={() => play.battle.tell({ type: 'casualty', unit: id, dead: true })}>
    <Icon name="dead" />Kill one
  </button>
</div>
{#if unit.wounds}
  <Stepper
    label="Wounds on the next to fall"
    hint="It falls at {unit.wounds.each}."
    least={0}
    most={unit.wounds.each - 1}
    value={unit.wounds.lost}
    onchange={(lost) => play.correct({ type: 'wounds', unit: id, lost })}
  />
{/if}
<FigureList {unit} />
{#if play.view.morale && !unit.civilian}
  <Choice
    label="Morale"
    options={morales}
    value={unit.morale}
    onchange={(morale) => play.correct({ type: 'morale', unit: id, morale })}
  />
  <div class="pairs">
    <Toggle
      label="Surrounded or bypassed"
      on={unit.surrounded}
      onchange={(surrounded) => play.correct({ type: 'surrounded', unit: id, surrounded })}
    />
    <Toggle
      label="Desperate"
      on={unit.desperate}
      onchange={(desperate) => play.correct({ type: 'desperate', unit: id, desperate })}
    />
  </div>
  <div class="row wrap">
    <button class="button grow" onclick={testMorale}>Test morale</button>
    <PlusMinus
      rolls={[{ label: 'Morale', value: modifier, by: play.view.morale_step, set: (it) => (modifier = it) }]}
    />
    <RuleButton rule="morale" />
  </div>
{/if}
{#if shelters.length > 0}
  <Select
    label="Where it is"
    bare
    options={[[null, 'Outside'], ...shelters.map((it) => [it, `In ${play.placeName(it)}`] as const)]}
    value={unit.inside}
    onchange={(shelter) => play.correct({ type: 'inside', unit: id, shelter })}
  />
{/if}
{#if unit.inside && 'building' in unit.inside}
  <Toggle
    label="Has broken in"
    on={unit.intruder}
    onchange={(intruder) => play.correct({ type: 'intruder', unit: id, intruder })}
  />
{/if}
{#if unit.task}
  <button class="button" onclick={() => play.correct({ type: 'stop_task', unit: id })}>
    Stop: {tasks[unit.task.type]}
  </button>
{/if}
