<!-- A quick battle's map: made up by the app, and then the players' to change. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Briefing, Plan, PlanSurvey, Source } from '../../../api/wire';
  import Board from '../../../board/Board.svelte';
  import Icon from '../../../parts/Icon.svelte';
  import { isConfirmed } from '../../../shell/asking.svelte';
  import { attempt } from '../../../shell/notices.svelte';
  import { taps } from '../../../shell/taps.svelte';
  import type { Changes } from '../setup/changes.svelte';

  const { briefing, source, changes }: { briefing: Briefing; source: Source; changes: Changes } = $props();
  const more = $derived(changes.buildings.map(({ name, size }) => ({ name, size })));
  const anySeed = (): number => Math.floor(Math.random() * 2 ** 32);
  /** None once the players have drawn on it. */
  let seed = $state(untrack(() => (changes.plan ? undefined : anySeed())));
  let isDrawing = $state(false);

  $effect(() => {
    if (seed === undefined) return;
    const question = { type: 'countryside', seed, more } as const;
    let isWanted = true;
    void attempt(taps.aside(() => untrack(() => changes.ask<{ plan: Plan }>(source, question)))).then(
      (answer) => {
        if (answer && isWanted) changes.plan = answer.plan;
      },
    );
    return () => (isWanted = false);
  });

  const mayReplace = async (): Promise<boolean> =>
    seed !== undefined ||
    !changes.plan?.terrain.length ||
    isConfirmed('Replace this map?', 'What you drew on it will be lost.', 'Replace it');

  async function another(): Promise<void> {
    if (await mayReplace()) seed = anySeed();
  }

  async function clear(plan: Plan): Promise<void> {
    if (await mayReplace()) keep({ ...plan, terrain: [] });
  }

  function keep(plan?: Plan): boolean {
    if (plan) [seed, changes.plan] = [undefined, plan];
    isDrawing = false;
    return true;
  }
</script>

{#if changes.plan}
  {const plan = $derived(changes.plan)}
  <section class="panel stack tight" aria-label="The map">
    <h2 class="label">The map</h2>
    <div><Board label="Plan of the table" {plan} sides={briefing.sides} /></div>
    <div class="row wrap">
      <button class="button grow" data-repeats onclick={another}>
        <Icon name="dice" />Another
      </button>
      <button class="button grow" onclick={() => clear(plan)}>
        <Icon name="erase" />Bare
      </button>
      <button class="button grow" onclick={() => (isDrawing = true)}><Icon name="pencil" />Draw</button>
    </div>
  </section>
  {#if isDrawing}
    {#await import('./LoosePlan.svelte') then { default: LoosePlan }}
      <LoosePlan
        {plan}
        sides={briefing.sides}
        survey={(plan) => changes.ask<PlanSurvey>(source, { type: 'survey', plan, more })}
        ondone={keep}
      />
    {/await}
  {/if}
{/if}
