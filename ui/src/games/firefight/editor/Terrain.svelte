<!-- The plan's terrain: a picture, which opens the plan editor. -->
<script lang="ts">
  import { askScenario } from '../../../api/scenarios';
  import type { Plan, PlanSurvey } from '../../../api/wire';
  import Board from '../../../board/Board.svelte';
  import Icon from '../../../parts/Icon.svelte';
  import { copyOf } from '../../../workshop/catalogue';
  import type { Place } from '../../../workshop/form/form.svelte';
  import Notes from '../../../workshop/form/Notes.svelte';
  import { capital } from '../../../workshop/form/summaries';
  import { nthColour } from '../../../workshop/rosters/units';
  import { useScenario } from '../../../workshop/scenarios/context';
  import PlanEditor from '../plan/PlanEditor.svelte';

  const { place }: { place: Place } = $props();
  const { draft: file } = useScenario();
  const sides = $derived(
    file.sides.map(({ id, name, colour }, at) => ({ id, name, colour: colour ?? nthColour(at) })),
  );
  const warnings: PlanSurvey['slips'] = $derived(
    place.warnings.map(({ path, text }) => [Number(path[place.path.length]), capital(text)]),
  );
  let open = $state.raw<{ first?: number }>();

  $effect.pre(() => {
    const sought = place.isSought && place.children.find((it) => it.isSought);
    if (sought && !sought.warnings.some((it) => it.is_stray)) open = { first: Number(sought.key) };
  });

  /** Of a bare battle with this one's measures, since the scenario may not be sound yet. */
  function survey(plan: Plan): Promise<PlanSurvey> {
    const quick = ['A', 'B'].map((name) => ({ name, force: { squads: BARE } }));
    const more = [
      ...file.buildings.map(({ name, size }) => ({ name, size })),
      ...file.objectives.map(({ id, name }) => ({ id, name })),
    ];
    const { measure, step, metric_step } = copyOf(file.rules.range) as Record<string, unknown>;
    return askScenario(
      { source: { quick }, rules: { range: { measure, step, metric_step } } },
      { type: 'survey', plan, more },
    );
  }
  const BARE = {
    squads: 1,
    figures: 1,
    quality: 'regular',
    machine_gun: false,
    tanks: 0,
    carriers: 0,
  } as const;
</script>

{#if file.table}
  <div class="stack tight">
    <div><Board label="Plan of the table" plan={file.table} {sides} /></div>
    <button class="button" onclick={() => (open = {})}><Icon name="pencil" />Draw the terrain</button>
    <Notes {place} />
  </div>
  {#if open}
    <PlanEditor
      plan={file.table}
      {sides}
      {survey}
      {warnings}
      first={open.first}
      onclose={() => (open = undefined)}
    />
  {/if}
{/if}
