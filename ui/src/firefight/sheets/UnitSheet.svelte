<script lang="ts">
  import type { Acted, Command, UnitView } from '../../api/wire';
  import Choice from '../../parts/Choice.svelte';
  import Icon from '../../parts/Icon.svelte';
  import Sheet from '../../parts/Sheet.svelte';
  import TextForm from '../../parts/TextForm.svelte';
  import Toggle from '../../parts/Toggle.svelte';
  import { usePlay } from '../play.svelte';
  import RuleButton from '../stage/RuleButton.svelte';
  import { morales, qualities } from '../words';
  import FigureList from './FigureList.svelte';

  const { unit }: { unit: UnitView } = $props();
  const play = usePlay();
  const id = $derived(unit.id);
  const deeds: Record<keyof Acted, string> = { fired: 'Fired', rallied: 'Rallied', moved: 'Moved' };

  async function tellAndClose(command: Command): Promise<void> {
    if (await play.battle.tell(command)) play.close();
  }
</script>

<Sheet title="{unit.number}. {unit.name}" colour={play.side(unit.side).colour} onclose={play.close}>
  <div class="row">
    <p class="grow">
      {qualities[unit.quality]}, {unit.fit} of {unit.figures.length} fit. Moves {unit.allowance}{unit.restriction
        ? `, and ${unit.restriction}`
        : ''}.
      {#if unit.cards.length > 0}<b>Next shot: {unit.cards.join(', ')}.</b>{/if}
    </p>
    <RuleButton rule="damage" />
  </div>
  <div class="row">
    <button class="button grow" onclick={() => play.battle.tell({ type: 'casualty', unit: id, dead: false })}>
      <Icon name="wound" />Wound one
    </button>
    <button class="button grow" onclick={() => play.battle.tell({ type: 'casualty', unit: id, dead: true })}>
      <Icon name="dead" />Kill one
    </button>
  </div>
  <FigureList {unit} />
  {#if play.view.morale}
    <Choice
      label="Morale"
      options={morales}
      value={unit.morale}
      onchange={(morale) => play.correct({ type: 'morale', unit: id, morale })}
    />
    <div class="row">
      <button class="button grow" onclick={() => tellAndClose({ type: 'test_morale', unit: id })}>
        Test morale
      </button>
      <RuleButton rule="morale" />
    </div>
  {/if}
  <div class="toggles">
    <Toggle
      label="In cover"
      on={unit.cover}
      onchange={(cover) => play.correct({ type: 'cover', unit: id, cover })}
    />
    <Toggle
      label="On the table"
      on={unit.on_table}
      onchange={(on_table) => play.correct({ type: 'on_table', unit: id, on_table })}
    />
    {#each unit.side === play.view.active ? (Object.keys(deeds) as (keyof Acted)[]) : [] as deed (deed)}
      <Toggle
        label={deeds[deed]}
        on={unit.acted[deed]}
        onchange={(done) => play.correct({ type: 'acted', unit: id, acted: { ...unit.acted, [deed]: done } })}
      />
    {/each}
  </div>
  <TextForm
    label="Name"
    value={unit.name}
    action="Rename"
    onsubmit={(name) => play.correct({ type: 'unit_name', unit: id, name })}
  />
</Sheet>

<style>
  .toggles {
    display: grid;
    grid-template-columns: 1fr 1fr;
  }
</style>
