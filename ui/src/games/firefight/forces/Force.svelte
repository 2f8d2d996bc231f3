<script lang="ts">
  import type { SideView, UnitId } from '../../../api/wire';
  import { digitKey } from '../../../battle/input';
  import { steady } from '../../../battle/unchanged';
  import { usePlay } from '../play.svelte';
  import Assets from '../support/Assets.svelte';
  import { unitsOf } from '../words';
  import UnitTile from './UnitTile.svelte';

  /** A force that is `away` is out of sight, and its tiles' marks wait until it is back. */
  const { side, away = false }: { side: SideView; away?: boolean } = $props();
  const play = usePlay();
  const units = $derived.by(steady(() => unitsOf(play.view, side.id)));

  type Marks = Record<'target' | 'ready' | 'chosen' | 'keyed', boolean>;

  function marksOf(unit: UnitId): Marks {
    const [target, canAct] = [play.canTarget(unit), play.canAct(unit)];
    return {
      target,
      ready: canAct || play.canDraw({ unit }),
      chosen: play.isChosen(unit),
      keyed: play.selected ? target && !play.aiming : canAct,
    };
  }

  let shown: Record<UnitId, Marks> = {};
  const marks = $derived.by(
    steady(() => (away ? shown : (shown = Object.fromEntries(units.map(({ id }) => [id, marksOf(id)]))))),
  );
</script>

<ul class={['pairs', { few: units.length <= 5 }]}>
  {#each units as unit (unit.id)}
    {const mark = $derived(marks[unit.id])}
    <li>
      <UnitTile
        {unit}
        target={mark?.target}
        ready={mark?.ready}
        chosen={mark?.chosen}
        keys={mark?.keyed ? digitKey(unit.number) : undefined}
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
