<!-- The drawing that tells players how to lay out the table. No rule reads it. -->
<script lang="ts">
  import { limits, type Ground, type ScenarioFile, type Terrain, type TerrainKind } from '../../api/wire';
  import Choice from '../../parts/Choice.svelte';
  import Icon from '../../parts/Icon.svelte';
  import Select from '../../parts/Select.svelte';
  import Sheet from '../../parts/Sheet.svelte';
  import Stepper from '../../parts/Stepper.svelte';
  import Board from '../../board/Board.svelte';
  import TextField from '../../parts/TextField.svelte';
  import Toggle from '../../parts/Toggle.svelte';
  import Entry from '../Entry.svelte';
  import { nthColour } from '../rosters/units';
  import type { Cast } from '../rules/effects';
  import Section from '../Section.svelte';

  const { file, cast }: { file: ScenarioFile; cast: Cast } = $props();
  const grounds: Record<Ground, string> = { grass: 'Grass', sand: 'Sand', snow: 'Snow', paving: 'Paving' };
  const kinds: Record<TerrainKind, string> = {
    zone: 'Deployment zone',
    wood: 'Wood',
    field: 'Field',
    hill: 'Hill',
    water: 'Water',
    road: 'Road',
    hedge: 'Hedge',
    wall: 'Wall',
    rubble: 'Rubble',
    building: 'Building',
    objective: 'Objective',
  };
  const measurements = [
    ['From the west', 'at', 0],
    ['From the north', 'at', 1],
    ['Wide', 'size', 0],
    ['Deep', 'size', 1],
  ] as const;
  const sides = $derived(
    file.sides.map(({ id, name, colour }, index) => ({ id, name, colour: colour ?? nthColour(index) })),
  );
  let open = $state.raw<Terrain>();
  /** Kept while it is switched off, so that a slip of the thumb loses nothing. */
  let last: ScenarioFile['table'] = { width: 18, depth: 12, ground: 'grass', notes: [], terrain: [] };

  function add(terrain: Terrain[]): void {
    terrain.push({ kind: 'wood', at: [2, 2], size: [3, 2], label: '', side: null });
    open = terrain.at(-1);
  }

  function remove(terrain: Terrain[], piece: Terrain): void {
    terrain.splice(terrain.indexOf(piece), 1);
    open = undefined;
  }
</script>

<Section
  title="Plan of the table"
  note={file.table ? `${file.table.width} by ${file.table.depth} steps` : undefined}
>
  <Toggle
    label="Draw a plan"
    on={!!file.table}
    onchange={(on) => ([last, file.table] = on ? [last, last] : [file.table, null])}
  />
  {#if file.table}
    {const plan = $derived(file.table)}
    <Board label="Plan of the table" {plan} {sides} />
    <Stepper label="Steps from west to east" least={1} bind:value={plan.width} />
    <Stepper label="Steps from north to south" least={1} bind:value={plan.depth} />
    <Choice label="Ground" options={grounds} bind:value={plan.ground} />
    <ul>
      {#each plan.terrain as piece (piece)}
        <Entry
          name={kinds[piece.kind]}
          detail={piece.label || `at ${piece.at.join(', ')}`}
          onclick={() => (open = piece)}
        />
      {/each}
    </ul>
    <button class="button" onclick={() => add(plan.terrain)}><Icon name="plus" />Add terrain</button>
    <TextField
      label="Notes on setting up, one to a line"
      lines={4}
      value={plan.notes.join('\n')}
      onchange={(text) => (plan.notes = text.split('\n').filter((line) => line.trim()))}
    />
    {#each open ? [open] : [] as piece (piece)}
      <Sheet title={kinds[piece.kind]} onclose={() => (open = undefined)}>
        <div><Board label="Plan of the table" {plan} {sides} style="max-height: 28dvh" /></div>
        <div class="row">
          <Select
            label="Kind"
            options={kinds}
            value={piece.kind}
            onchange={(kind) => Object.assign(piece, { kind, side: kind === 'zone' ? sides[0]?.id : null })}
          />
          {#if piece.kind === 'zone'}
            <Select label="Of" options={cast.sides} bind:value={piece.side} />
          {:else}
            <TextField label="Label" longest={limits.label} bind:value={piece.label} />
          {/if}
        </div>
        <div class="stack">
          {#each measurements as [label, key, axis] (label)}
            <Stepper {label} least={0} by={0.5} bind:value={piece[key][axis]} />
          {/each}
        </div>
        <button class="button danger" onclick={() => remove(plan.terrain, piece)}>
          <Icon name="trash" />Remove
        </button>
      </Sheet>
    {/each}
  {/if}
</Section>
