<script lang="ts">
  import type { Battle } from '../../../battle/battle.svelte';
  import ScreenFrame from '../../../battle/screen/ScreenFrame.svelte';
  import Icon from '../../../parts/Icon.svelte';
  import Befallen from '../forces/Befallen.svelte';
  import ScreenMap from '../map/ScreenMap.svelte';
  import { marksAt } from '../markers/marks';
  import Marks from '../markers/Marks.svelte';
  import type { Firefight } from '../play.svelte';
  import Countdown from '../support/Countdown.svelte';
  import { coloursOf, conditionOf } from '../words';
  import ScreenForce from './ScreenForce.svelte';

  const { battle }: { battle: Battle<Firefight> } = $props();
  const view = $derived(battle.now.view);
  const burning = $derived(view.village.buildings.filter((it) => it.burning).map(({ model }) => model.name));
</script>

<ScreenFrame
  {battle}
  colours={coloursOf(view)}
  clock="Round {view.round} of {view.last_round}"
  prompt={(!view.solo?.question && !view.solo?.enquiry && view.solo?.order) || view.options.prompt}
  speaker={view.result ? view.result.winners[0] : view.options.side}
  panels={view.map ? 1 : view.sides.length}
>
  {#snippet notes()}
    <Marks {view} on="table" />
    <Countdown {view} />
    {#each view.village.buildings.filter(({ id }) => marksAt( view, { building: id } ).length > 0) as { id, model } (id)}
      <span class="clip">{model.name}</span><Marks {view} on={{ building: id }} />
    {/each}
    {#each view.units.filter((it) => it.civilian && (it.on_table || it.custody)) as unit (unit.id)}
      <span class="clip">
        {unit.label}: {unit.on_table ? `${unit.fit}/${unit.figures.length}` : conditionOf(unit)[0]}
      </span>
    {/each}
    {#if burning.length > 0}
      <span class="row grow fires">
        <Icon name="flame" /><span class="unseen">Burning:</span><span class="clip">
          {burning.join(', ')}
        </span>
      </span>
    {/if}
  {/snippet}
  {#snippet picture(change)}<Befallen {change} {view} />{/snippet}
  {#if view.map}
    <ScreenMap {view} map={view.map} />
  {:else}
    {#each view.sides as side (side.id)}<ScreenForce {view} {side} />{/each}
  {/if}
</ScreenFrame>

<style>
  .fires {
    color: #ffb199;
  }
</style>
