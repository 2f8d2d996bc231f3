<script lang="ts">
  import type { Acted, UnitView } from '../../../api/wire';
  import Photo from '../../../parts/Photo.svelte';
  import Select from '../../../parts/Select.svelte';
  import Sheet from '../../../parts/Sheet.svelte';
  import TextForm from '../../../parts/TextForm.svelte';
  import Toggle from '../../../parts/Toggle.svelte';
  import BlindState from '../hidden/BlindState.svelte';
  import Whereabouts from '../map/Whereabouts.svelte';
  import MarkerTray from '../markers/MarkerTray.svelte';
  import NoteForm from '../markers/NoteForm.svelte';
  import CustodyState from '../people/CustodyState.svelte';
  import { usePlay } from '../play.svelte';
  import RuleButton from '../stage/RuleButton.svelte';
  import { conditionOf, deeds } from '../words';
  import SquadState from './SquadState.svelte';
  import VehicleState from './VehicleState.svelte';

  const { unit }: { unit: UnitView } = $props();
  const play = usePlay();
  const id = $derived(unit.id);
  const strength = $derived.by(() => {
    if (unit.hidden) return conditionOf(unit)[0];
    if (unit.vehicle) return `Armour ${unit.vehicle.armour}`;
    return `${unit.civilian ? 'Civilians' : unit.quality_name}, ${unit.fit} of ${unit.figures.length} fit`;
  });
  const { system, reaction } = $derived(play.view.activation);
  /** Only those that these rules have. */
  const possible = $derived.by(() => {
    const tests = Boolean(unit.acted.tested) || play.view.options.testers.includes(id);
    const has: Partial<Acted> = {
      called: play.view.support.some(({ side }) => side === unit.side),
      tended: play.view.evacuation || unit.figures.some(({ medic }) => medic),
      ran: unit.run !== null,
      watched: false,
      looked: play.view.hidden !== undefined,
      tested: tests,
      balked: tests,
    };
    return (Object.keys(deeds) as (keyof Acted)[]).filter((deed) => has[deed] ?? true);
  });
</script>

<Sheet title="{unit.number}. {unit.label}" colour={play.side(unit.side).colour} onclose={play.close}>
  <div class="row">
    <p class="grow">
      {strength}.
      {#if !unit.civilian && unit.custody?.captor === undefined}
        Moves {unit.allowance}{unit.run ? `, runs ${unit.run}` : ''}{unit.restriction
          ? `, and ${unit.restriction}`
          : ''}.
        {unit.stats.map(({ label, value }) => `${label} ${value}.`).join(' ')}
      {/if}
      {#if unit.cards.length > 0}<b>Next shot: {unit.cards.join(', ')}.</b>{/if}
    </p>
    <RuleButton
      rule={unit.hidden ? 'hidden' : unit.civilian ? 'civilians' : unit.vehicle ? 'vehicles' : 'damage'}
    />
  </div>
  {#if play.view.map}<Whereabouts map={play.view.map} unit={id} />{/if}
  <MarkerTray on={{ unit: id }} />
  <fieldset class="stack" disabled={!play.side(unit.side).ours} aria-label="By hand">
    {#if unit.hidden}<BlindState {unit} />{:else if unit.vehicle}<VehicleState
        {unit}
        vehicle={unit.vehicle}
      />{:else}<SquadState {unit} />{/if}
    {#if unit.photo}<Photo id={unit.photo} of={unit.label} />{/if}
    <div class="pairs">
      {#if !unit.inside}<Toggle
          label="In cover"
          on={unit.cover}
          onchange={(cover) => play.correct({ type: 'cover', unit: id, cover })}
        />{/if}
      <Toggle
        label="On the table"
        on={unit.on_table}
        onchange={(on_table) => play.correct({ type: 'on_table', unit: id, on_table })}
      />
      {#if system !== 'hand' && !unit.civilian}
        <Toggle
          label="Has had its go"
          on={unit.spent}
          onchange={(spent) => play.correct({ type: 'spent', unit: id, spent })}
        />
      {/if}
      {#if reaction && !unit.civilian}
        <Toggle
          label="On watch"
          on={unit.watching}
          onchange={(watching) => play.correct({ type: 'watch', unit: id, watching })}
        />
      {/if}
      {#each unit.side === play.view.active ? possible : [] as deed (deed)}
        <Toggle
          label={deeds[deed]}
          on={unit.acted[deed] ?? false}
          onchange={(done) =>
            play.correct({ type: 'acted', unit: id, acted: { ...unit.acted, [deed]: done } })}
        />
      {/each}
    </div>
    {#if !unit.hidden && !unit.civilian}
      <Select
        label="Hand it over"
        bare
        prompt="Hand it over to…"
        options={play.view.sides
          .filter((it) => it.id !== unit.side)
          .map(({ id, name }): [number, string] => [id, name])}
        onchange={(side) => play.battle.tell({ type: 'change_side', unit: id, side })}
      />
    {/if}
    {#if !unit.hidden}
      <TextForm
        label="Name"
        value={unit.name}
        action="Rename"
        onsubmit={(name) => play.correct({ type: 'unit_name', unit: id, name })}
      />
    {/if}
  </fieldset>
  {#if play.view.people}<CustodyState {unit} people={play.view.people} />{/if}
  <NoteForm on={{ unit: id }} />
</Sheet>
