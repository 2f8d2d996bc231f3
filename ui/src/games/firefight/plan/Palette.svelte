<!-- What can be drawn or placed next. -->
<script lang="ts">
  import type { Plan, TerrainKind } from '../../../api/wire';
  import Board from '../../../board/Board.svelte';
  import Choice from '../../../parts/Choice.svelte';
  import Icon from '../../../parts/Icon.svelte';
  import IconButton from '../../../parts/IconButton.svelte';
  import { isSame } from '../../../parts/options';
  import { present } from '../../../parts/present';
  import Select from '../../../parts/Select.svelte';
  import { drawn, kinds, type Shape } from './shapes';
  import { tieOf, type Sketch } from './sketch.svelte';

  const { sketch }: { sketch: Sketch } = $props();
  const { task } = $derived(sketch);
  const drawing = $derived(task?.type === 'draw' ? task : undefined);
  const unplaced = $derived(sketch.sites.filter(({ piece }) => piece === null));
  const names: Record<Shape, string> = { rectangle: 'Rectangle', outline: 'Outline', line: 'Line' };

  function sample(kind: TerrainKind): Plan {
    const isLine = kinds[kind][1] === 'line';
    const piece = drawn(
      kind,
      isLine ? 'line' : 'rectangle',
      isLine
        ? [
            [0, 1.2],
            [2.4, 0.4],
          ]
        : [
            [0.5, 0.3],
            [1.9, 1.3],
          ],
    );
    return { width: 2.4, depth: 1.6, ground: sketch.plan.ground, notes: [], terrain: [piece] };
  }
</script>

{#if drawing}
  {const [, ...shapes] = $derived(kinds[drawing.kind])}
  <div class="row">
    {#if drawing.points.length > 0}
      <IconButton
        icon="back"
        label="Take back the last point"
        repeats
        onclick={() => (sketch.task = { ...drawing, points: drawing.points.slice(0, -1) })}
      />
      <button class="button primary grow" disabled={!sketch.canFinish} onclick={() => sketch.finish()}>
        Finish
      </button>
    {:else}
      <div class="grow">
        <Choice
          label="Shape"
          bare
          options={shapes.map((shape) => [shape, names[shape]] as const)}
          value={drawing.shape}
          onchange={(shape) => (sketch.task = { ...drawing, shape })}
        />
      </div>
      <IconButton icon="check" label="Stop drawing" onclick={() => sketch.turnTo()} />
    {/if}
  </div>
{:else if unplaced.length > 0}
  {const site = $derived(task?.type === 'site' ? task.site : present(unplaced[0]))}
  {const others = $derived(unplaced.filter((it) => !isSame(it.site, site.site)))}
  <div class="row">
    <button
      class="button grow"
      aria-pressed={task?.type === 'site'}
      onclick={() => sketch.turnTo(task?.type === 'site' ? undefined : { type: 'site', site })}
    >
      <Icon name={tieOf(site) === 'building' ? 'home' : 'flag'} />Place {site.name}
    </button>
    {#if others.length > 0}
      <div class="others">
        <Select
          label="Another to place"
          bare
          prompt="{others.length} more"
          options={others.map((it) => [it, it.name] as const)}
          onchange={(site) => sketch.turnTo({ type: 'site', site })}
        />
      </div>
    {/if}
  </div>
{/if}
<div class="kinds" role="group" aria-label="Terrain to draw">
  {#each Object.keys(kinds) as TerrainKind[] as kind (kind)}
    <button
      class="button"
      aria-pressed={drawing?.kind === kind}
      onclick={() =>
        sketch.turnTo(
          drawing?.kind === kind ? undefined : { type: 'draw', kind, shape: kinds[kind][1], points: [] },
        )}
    >
      <span>
        {#if kind === 'zone' || kind === 'objective'}<Icon name={kind === 'zone' ? 'squad' : 'flag'} />
        {:else}<Board plan={sample(kind)} />{/if}
      </span>{kinds[kind][0]}
    </button>
  {/each}
</div>

<style>
  .others {
    flex: none;
    width: 7rem;
  }
  .kinds {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(4.6rem, 1fr));
    gap: 0.3rem;
  }
  .kinds .button {
    flex-direction: column;
    gap: 0;
    padding: 0.2rem 0 0.1rem;
    font-size: 0.9rem;
  }
  span {
    display: flex;
    justify-content: center;
    width: 2.4rem;
    height: 1.5rem;
    overflow: hidden;
    border-radius: 0.2rem;
  }
  [aria-pressed='true'] {
    background: var(--colour);
    color: var(--on-colour);
  }
</style>
