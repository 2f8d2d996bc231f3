<!-- Draws on a plan, in place. Undo is its owner's, and comes in the sheet's tools. -->
<script lang="ts" module>
  import { limits, type Plan, type PlanSurvey } from '../../../api/wire';
  import type { Owner } from '../../../board/PlanLayer.svelte';

  export interface EditorProps {
    plan: Plan;
    sides: Owner[];
    /** Asks the app what a plan comes to. */
    survey: (plan: Plan) => Promise<PlanSurvey>;
    /** The address of a photo to trace over. */
    photo?: string;
    /** Each after its piece's place, if the owner knows of more than a survey does. */
    warnings?: PlanSurvey['slips'];
    /** The piece to begin with. */
    first?: number;
    onclose: () => void;
  }
</script>

<script lang="ts">
  import { untrack } from 'svelte';
  import type { Ground, Terrain } from '../../../api/wire';
  import type { Point } from '../../../board/hexes';
  import Viewer from '../../../board/Viewer.svelte';
  import Choice from '../../../parts/Choice.svelte';
  import Icon from '../../../parts/Icon.svelte';
  import Select from '../../../parts/Select.svelte';
  import Sheet from '../../../parts/Sheet.svelte';
  import Stepper from '../../../parts/Stepper.svelte';
  import { latest } from '../../../shell/latest.svelte';
  import { messageOf } from '../../../shell/notices.svelte';
  import Handles from './Handles.svelte';
  import Palette from './Palette.svelte';
  import PieceForm from './PieceForm.svelte';
  import { kinds } from './shapes';
  import { Sketch } from './sketch.svelte';

  const props: EditorProps = $props();
  const { plan, sides, photo } = $derived(props);
  const grounds: Record<Ground, string> = { grass: 'Grass', sand: 'Sand', snow: 'Snow', paving: 'Paving' };
  const shapeOf = ({ kind, at, size, points, width }: Terrain): string =>
    JSON.stringify([kind, at, size, points, width]);

  const asked = latest(async () => {
    const sent = $state.snapshot(plan);
    const survey = await props.survey(sent);
    // By shape, so that the other pieces keep their hexes while the next answer is on its way.
    return { survey, filled: new Map(sent.terrain.map((it, index) => [shapeOf(it), survey.filled[index]])) };
  });
  const sketch = new Sketch({
    get plan() {
      return plan;
    },
    get survey() {
      return asked.value?.survey;
    },
  });
  sketch.choose(untrack(() => props.first));
  const { task, chosen } = $derived(sketch);
  const warnings = $derived(props.warnings ?? asked.value?.survey.slips ?? []);
  const laid = $derived({
    hexes: asked.value?.survey.hexes ?? [],
    pieces: plan.terrain.map((piece, index) => ({
      hexes: asked.value?.filled.get(shapeOf(piece)) ?? [],
      name: sketch.siteOn(index)?.name,
      flag: sketch.siteOn(index, 'objective') && ('free' as const),
      owner:
        piece.kind === 'zone'
          ? (sides.find(({ id }) => id === piece.side) ?? { name: 'Nobody', colour: 'grey' as const })
          : undefined,
    })),
  });

  const prompt = $derived.by(() => {
    if (task?.type === 'site') return `Tap where ${task.site.name} stands.`;
    if (task?.type === 'draw') {
      const [name] = kinds[task.kind];
      if (task.shape === 'rectangle')
        return `${name}: tap ${task.points.length ? 'the opposite' : 'one'} corner.`;
      return task.shape === 'line'
        ? `${name}: tap along it, or draw it.`
        : `${name}: tap round it, or draw it.`;
    }
    if (!chosen) return 'Pick something to draw, or tap a piece.';
    if (chosen.holding === undefined) return 'Tap a corner to move it, or drag.';
    return chosen.holding === 'all' ? 'Tap its new place.' : 'Tap the corner’s new place.';
  });

  function describe(at: Point, near: number): string {
    const index = sketch.pieceAt(at, near);
    return `${index === undefined ? '' : `${sketch.nameOf(index)}, `}${at[0].toFixed(1)} east, ${at[1].toFixed(1)} south`;
  }

  function close(): void {
    sketch.finish();
    props.onclose();
  }
</script>

<Sheet title={photo ? 'Trace the terrain' : 'Draw the terrain'} full onclose={close}>
  <div class="editor" data-sends-nothing>
    <section class="table" aria-label="Plan">
      <Viewer
        label="Plan of the table"
        {plan}
        {sides}
        {laid}
        {photo}
        {describe}
        ontap={(at, near) => sketch.tap(at, near)}
        ongrab={(at, near) => sketch.grab(at, near)}
      >
        <Handles {sketch} warned={warnings.map(([index]) => index)} />
        {#snippet tools()}
          <div class="grow">
            <Select
              label="Piece"
              bare
              options={[
                [-1, 'No piece'],
                ...plan.terrain.map((_, index) => [index, sketch.nameOf(index)] as const),
              ]}
              value={chosen?.index ?? -1}
              onchange={(index: number) => sketch.turnTo(index < 0 ? undefined : { type: 'piece', index })}
            />
          </div>
        {/snippet}
      </Viewer>
    </section>
    <div class="controls">
      <p role="status"><b>{prompt}</b></p>
      <div class="scrolls">
        <div class="stack tight">
          {#if asked.error}<p class="warning" role="alert">{messageOf(asked.error)}</p>{/if}
          {#each warnings.filter( ([index]) => (chosen ? chosen.index === index : !task) ) as [index, text], at (at)}
            <button class="warning row" onclick={() => sketch.choose(index)}>
              <Icon name="warning" />{chosen ? text : `${sketch.nameOf(index)}. ${text}`}
            </button>
          {/each}
          {#if chosen}
            {#key chosen.index}<PieceForm {sketch} {...chosen} {sides} />{/key}
          {:else}
            <Palette {sketch} />
            {#if !photo}
              <details>
                <summary>The table</summary>
                <div class="stack tight">
                  <Stepper
                    label="Steps wide"
                    least={limits.plan.shortest}
                    most={limits.plan.longest}
                    bind:value={plan.width}
                  />
                  <Stepper
                    label="Steps deep"
                    least={limits.plan.shortest}
                    most={limits.plan.longest}
                    bind:value={plan.depth}
                  />
                  <Choice label="Ground" bare options={grounds} bind:value={plan.ground} />
                </div>
              </details>
            {/if}
          {/if}
        </div>
      </div>
    </div>
  </div>
</Sheet>

<style>
  .editor {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) min(45%, 19rem) / minmax(0, 1fr);
    min-height: 0;
  }
  .table {
    display: flex;
    flex-direction: column;
    padding-bottom: 0.2rem;
  }
  .controls {
    display: flex;
    flex-direction: column;
    border-top: 1px solid var(--line);
  }
  [role='status'] {
    padding: 0.25rem 0.6rem 0;
  }
  .scrolls {
    padding: 0.25rem 0.6rem max(0.5rem, env(safe-area-inset-bottom));
  }
  .warning {
    min-height: var(--tap);
    padding: 0.2rem 0.5rem;
    border-radius: var(--radius);
    background: var(--warn-ground);
    color: var(--warn);
    font-size: 0.9rem;
    font-weight: 600;
    line-height: 1.15;
    text-align: left;
  }
  @media (orientation: landscape) {
    .editor {
      grid-template: minmax(0, 1fr) / minmax(0, 1fr) min(45%, 22rem);
    }
    .controls {
      border-top: 0;
      border-left: 1px solid var(--line);
    }
  }
</style>
