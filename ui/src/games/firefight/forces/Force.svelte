<script lang="ts">
  import type { SideView } from '../../../api/wire';
  import { digitKey } from '../../../battle/input';
  import { usePlay } from '../play.svelte';
  import Assets from '../support/Assets.svelte';
  import { unitsOf } from '../words';
  import UnitTile from './UnitTile.svelte';

  const { side }: { side: SideView } = $props();
  const play = usePlay();
  const units = $derived(unitsOf(play.view, side.id));
</script>

<ul class={['pairs', { few: units.length <= 5 }]}>
  {#each units as unit (unit.id)}
    {const target = $derived(play.canTarget(unit.id))}
    {const ready = $derived(play.canAct(unit.id))}
    {const keyed = $derived(play.selected ? target && !play.aiming : ready)}
    <li>
      <UnitTile
        {unit}
        {target}
        ready={ready || play.canDraw({ unit: unit.id })}
        chosen={play.isChosen(unit.id)}
        keys={keyed ? digitKey(unit.number) : undefined}
        onclick={() => play.tap(unit.id)}
      />
    </li>
  {/each}
</ul>
<Assets side={side.id} />

<style>
  ul {
    gap: 0.25rem;
    padding: 0.3rem;
  }
  .few {
    grid-template-columns: 1fr;
  }
  @media (min-width: 700px) and (min-height: 500px) {
    ul {
      grid-template-columns: 1fr;
      gap: 0.35rem;
      padding: 0.5rem;
    }
  }
</style>
