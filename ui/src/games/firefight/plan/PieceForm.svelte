<!-- The chosen piece. -->
<script lang="ts">
  import { limits, type Compass, type Terrain, type TerrainKind } from '../../../api/wire';
  import { piecesOf } from '../../../board/pieces';
  import type { Owner } from '../../../board/PlanLayer.svelte';
  import Choice from '../../../parts/Choice.svelte';
  import Icon from '../../../parts/Icon.svelte';
  import IconButton from '../../../parts/IconButton.svelte';
  import Select from '../../../parts/Select.svelte';
  import Stepper from '../../../parts/Stepper.svelte';
  import TextField from '../../../parts/TextField.svelte';
  import { canLoseACorner, facing, isLine, kinds, shifted } from './shapes';
  import { tieOf, type Sketch, type Tie } from './sketch.svelte';

  interface Props {
    sketch: Sketch;
    index: number;
    piece: Terrain;
    holding?: 'all' | number;
    sides: Owner[];
  }
  const { sketch, index, piece, holding, sides }: Props = $props();
  const fronts: Record<Compass, string> = { north: 'North', east: 'East', south: 'South', west: 'West' };
  const ties: Tie[] = ['building', 'objective'];
  const keyOf = (tie: Tie): string | null => piece[tie] ?? sketch.siteOn(index, tie)?.key ?? null;

  /** A piece that was tied only by its label stays what it was. */
  function change(keys: Partial<Terrain>): void {
    const building = (keys.kind ?? piece.kind) === 'building' ? keyOf('building') : null;
    sketch.change({ ...piece, building, objective: keyOf('objective'), ...keys });
  }

  function duplicate(): void {
    const copy = { ...shifted(piece, [0, 0], [0.5, 0.5]), label: '', building: null, objective: null };
    sketch.choose(sketch.add(copy), 'all');
  }

  function remove(): void {
    if (typeof holding === 'number') {
      change({ points: piece.points?.toSpliced(holding, 1) });
      sketch.choose(index);
    } else {
      sketch.plan.terrain.splice(index, 1);
      sketch.choose();
    }
  }
</script>

<div class="row">
  {#if holding === undefined}
    <button class="button grow" onclick={() => sketch.choose(index, 'all')}><Icon name="move" />Move</button>
    <IconButton icon="copy" label="Duplicate" onclick={duplicate} />
    <IconButton icon="trash" label="Remove the piece" onclick={remove} />
    <button class="button primary grow" onclick={() => sketch.choose()}>Done</button>
  {:else}
    <button class="button grow" onclick={() => sketch.choose(index)}>Leave it there</button>
    {#if holding !== 'all' && canLoseACorner(piece)}
      <button class="button danger grow" onclick={remove}>Remove the corner</button>
    {/if}
  {/if}
</div>
{#if piece.kind === 'building'}
  <Choice
    label="Its front faces"
    options={fronts}
    value={piece.front ?? 'south'}
    onchange={(front: Compass) => sketch.change(facing(piece, front))}
  />
{/if}
<div class="pairs">
  {#if piece.kind === 'zone'}
    <Select
      label="Who deploys there"
      options={[[null, 'Nobody'], ...sides.map(({ id, name }) => [id, name] as const)]}
      value={piece.side}
      onchange={(side: string | null) => change({ side })}
    />
  {/if}
  {#each ties as tie (tie)}
    {const sites = $derived(sketch.sites.filter((it) => tieOf(it) === tie))}
    {#if piece[tie] || (sites.length > 0 && (tie === 'objective' || piece.kind === tie))}
      <Select
        label="It is the {tie}"
        options={[[null, 'None'], ...sites.map(({ key, name }) => [key, name] as const)]}
        value={keyOf(tie)}
        onchange={(key: string | null) => sketch.tie(index, tie, key)}
      />
    {/if}
  {/each}
  <TextField
    label="Label"
    value={piece.label}
    longest={limits.plan.label}
    onchange={(label) => change({ label })}
  />
  <Select
    label="Kind"
    options={Object.entries(kinds).map(([kind, [name]]) => [kind as TerrainKind, name] as const)}
    value={piece.kind}
    onchange={(kind) => change({ kind })}
  />
</div>
{#if isLine(piece)}
  <Stepper
    label="Width, in steps"
    value={piecesOf(piece)[0]?.width ?? 0}
    least={0.1}
    most={20}
    by={0.1}
    onchange={(width) => change({ width })}
  />
{/if}

<style>
  .pairs {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(9rem, 1fr));
    gap: 0.4rem;
  }
</style>
