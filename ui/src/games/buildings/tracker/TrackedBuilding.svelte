<script lang="ts">
  import type {
    BuildingView,
    Change,
    Figures,
    Measures,
    Model,
    TrackerCommand,
    Work,
  } from '../../../api/wire';
  import type { Battle } from '../../../battle/battle.svelte';
  import Choice from '../../../parts/Choice.svelte';
  import { percent } from '../../../parts/numbers';
  import Sheet from '../../../parts/Sheet.svelte';
  import Stepper from '../../../parts/Stepper.svelte';
  import { latest } from '../../../shell/latest.svelte';
  import BuildingTile from '../BuildingTile.svelte';
  import ByHand from '../ByHand.svelte';
  import Clocks from '../Clocks.svelte';
  import FacePlan from '../FacePlan.svelte';
  import type { TrackerGame } from './game';

  interface Props {
    battle: Battle<TrackerGame>;
    building: BuildingView;
    measure: (model: Model) => Promise<Measures>;
    change: (change: Change) => Promise<boolean>;
    onclose: () => void;
  }
  const { battle, building: view, measure, change, onclose }: Props = $props();
  const building = $derived(view.id);
  const { figures, tasks, village } = $derived(battle.now.view);
  const told: Figures = $derived(
    figures.find((it) => it.building === building) ?? { building, inside: 0, fire_fighters: 0 },
  );
  let hits = $state(1);
  let heavy = $state(true);
  let shell = $state(true);
  const odds = latest(() => battle.ask({ type: 'hit', building, hits, shell }));

  const count = (change: Partial<Figures>): Promise<boolean> =>
    battle.tell({ type: 'count', figures: { ...told, ...change } });
  const nameOf = (work: Work): string =>
    `${work.type === 'arson' ? 'Set alight' : 'Loophole'}${'sapper' in work && work.sapper ? ', sappers' : ''}`;

  async function tellAndClose(command: TrackerCommand): Promise<void> {
    if (await battle.tell(command)) onclose();
  }
</script>

<Sheet title={view.model.name} {onclose}>
  <BuildingTile building={view} simple={village.simple} />
  <Clocks building={view} />
  <div>
    <Stepper label="Figures inside" least={0} value={told.inside} onchange={(inside) => count({ inside })} />
    {#if view.burning}
      <Stepper
        label="Fighting the fire"
        least={0}
        value={told.fire_fighters}
        onchange={(fire_fighters) => count({ fire_fighters })}
      />
    {/if}
  </div>
  <section class="panel stack tight" aria-label="Artillery">
    <Stepper label="Artillery hits" least={1} bind:value={hits} />
    <Choice
      label="Gun"
      bare
      options={[
        [true, '8 lb or more'],
        [false, 'Lighter'],
      ]}
      bind:value={heavy}
    />
    <Choice
      label="Load"
      bare
      options={[
        [true, 'Shell'],
        [false, 'Solid shot'],
      ]}
      bind:value={shell}
    />
    <button
      class="button primary"
      onclick={() => tellAndClose({ type: 'hit', building, hits, heavy, shell })}
    >
      Hit it{odds.value?.chance && !odds.error ? `: ${percent(odds.value.chance)} fire` : ''}
    </button>
  </section>
  <div class="tasks pairs">
    {#each tasks.filter((task) => task.building === building) as { work, minutes }, index (index)}
      <button class="button" onclick={() => tellAndClose({ type: 'start', building, work })}>
        {nameOf(work)} <span class="soft">{minutes} min</span>
      </button>
    {/each}
  </div>
  <FacePlan measures={view.measures} />
  <ByHand {view} {measure} {change} />
</Sheet>

<style>
  section {
    padding: 0.6rem;
  }
  .tasks {
    gap: 0.3rem;
  }
  .tasks button {
    flex-direction: column;
    gap: 0;
    padding: 0.2rem;
  }
</style>
