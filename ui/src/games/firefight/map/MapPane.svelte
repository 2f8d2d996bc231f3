<!-- The map as it is played on. -->
<script lang="ts">
  import type { MapView, UnitId } from '../../../api/wire';
  import { steady } from '../../../battle/unchanged';
  import type { Drag } from '../../../board/gestures';
  import type { Point } from '../../../board/hexes';
  import { cameraOn } from '../../../board/Viewer.svelte';
  import Icon from '../../../parts/Icon.svelte';
  import { percent } from '../../../parts/numbers';
  import { isSame } from '../../../parts/options';
  import { latest } from '../../../shell/latest.svelte';
  import Spot from '../coach/Spot.svelte';
  import { usePlay } from '../play.svelte';
  import BattleMap from './BattleMap.svelte';
  import type { Stress } from './Counter.svelte';
  import { counterOf } from './counters';
  import PlacingBar from './PlacingBar.svelte';
  import Shading from './Shading.svelte';
  import Tag from './Tag.svelte';
  import Tracks from './Tracks.svelte';

  const { map }: { map: MapView } = $props();
  const id = $props.id();
  const play = usePlay();
  const live = play.map;
  const plan = $derived(map.plan);
  const camera = cameraOn(() => plan);
  const placing = $derived(live.placing);
  const from = $derived(counterOf(map, play.selected?.id)?.at);
  const colour = $derived(play.side(play.selected?.side ?? play.acting.id).colour);
  const aimedAt = $derived.by(() => {
    const { target } = play;
    if (typeof target !== 'object') return counterOf(map, target)?.at;
    return map.pieces.find(({ building }) => building === target.building)?.centre;
  });
  const marked = $derived.by(
    steady(() => map.counters.filter(({ unit, marked }) => marked && play.unit(unit).acted.moved)),
  );

  let carried = $state.raw<{ unit: UnitId; at: Point; moves: boolean }>();
  /** To a quarter of a step, so that a drag does not ask at every pixel. */
  const bound = $derived(carried?.moves ? carried.at.map((it) => Math.round(it * 4) / 4).join() : undefined);
  const mover = $derived(carried?.unit);
  const route = latest(async () => {
    if (!bound || mover === undefined) return undefined;
    const to = bound.split(',').map(Number) as Point;
    return play.battle.ask({ type: 'route', unit: mover, to, run: live.runsTo(mover, to) });
  });

  /** A drag is the unit's move if it has one. Otherwise it only says where a counter with no sure place stands. */
  function grab(unit: UnitId): Drag | undefined {
    const isSure = counterOf(map, unit)?.dashed === false;
    const moves = isSure && !placing && live.canMove(unit);
    if (!moves && !(live.canPlace(unit) && (placing || !isSure))) return undefined;
    if (moves) play.select(unit);
    return {
      move: (at) => (carried = { unit, at, moves }),
      async drop(at) {
        if (at) await (moves ? live.move(unit, at) : live.put({ unit }, at));
        carried = undefined;
      },
    };
  }

  function hasNoShot(unit: UnitId): boolean {
    const sighted = placing ? undefined : live.sighted(unit);
    const isBroken = play.selected?.morale === 'broken';
    return (
      sighted !== undefined && (isBroken || sighted.measured.sight === 'blocked' || sighted.chance === null)
    );
  }

  const stress = (unit: UnitId): Stress =>
    placing
      ? { chosen: isSame(placing, { unit }) }
      : {
          chosen: play.isChosen(unit),
          ready: !play.selected && (play.canAct(unit) || play.canDraw({ unit })),
        };
</script>

<section aria-label="Map">
  <BattleMap
    view={play.view}
    {map}
    {camera}
    ontap={(at, unit) => live.tap(at, unit)}
    ongrab={grab}
    home={from}
    {carried}
    {stress}
    isTagged={(unit) => !placing && live.sighted(unit) !== undefined}
    givesWay={hasNoShot}
  >
    {#if from && !placing}
      <Shading
        {plan}
        {from}
        sight={live.outlook?.sight}
        reach={play.aiming ? undefined : live.outlook?.reach}
      />
      {#if aimedAt}<Tracks {from} to={aimedAt} {colour} shot />{/if}
      {#if carried?.moves}<Tracks {from} by={route.value?.path.slice(1, -1)} to={carried.at} {colour} />{/if}
    {/if}
    <!-- A page's first mask is slow to paint. This unseen one spares the first unit's shading that. -->
    <mask {id}><path d="M0 0h.1v.1z" /></mask>
    <path d="M0 0h.1v.1z" mask="url(#{id})" />
    <Spot />
    {#snippet tag(unit)}
      {const sighted = $derived(placing ? undefined : live.sighted(unit))}
      {#if carried?.unit === unit}
        {#if route.value}
          <!-- Clear of the finger. -->
          <g transform="translate(0 -52)">
            <Tag
              words={route.value.mark ?? route.value.distance}
              tone={route.value.mark ? 'warning' : undefined}
            />
          </g>
        {/if}
      {:else if sighted}
        {const { distance, sight } = $derived(sighted.measured)}
        {#if hasNoShot(unit) || sighted.chance === null}
          <Tag words={distance} tone="faint" />
        {:else}
          <Tag
            words="{distance} · {percent(sighted.chance)}"
            icon={sighted.assault ? 'swords' : sight === 'cover' ? 'shield' : undefined}
          />
        {/if}
      {:else if marked.some((it) => it.unit === unit)}
        <Tag words="Out of reach" tone="warning" />
      {/if}
    {/snippet}
    {#snippet tools()}
      {#if placing}
        <button class="button small" onclick={() => live.stopArranging()}>
          <Icon name="close" />Not now
        </button>
        {#if live.undeployed.length > 0}
          <button class="button small" onclick={() => live.tell({ type: 'deploy' })}>
            <Icon name="check" />Deploy as shown
          </button>
        {/if}
      {:else if play.selected && !play.aiming && live.canMove(play.selected.id)}
        <p class="soft hint">Tap the ground to move there.</p>
      {:else}
        {const due = $derived(map.unsited.length + live.undeployed.length + live.strayed.length)}
        <button class={['button place', { due }]} aria-keyshortcuts="G" onclick={() => live.arrange()}>
          <Icon name="pin" />{due > 0 ? `${due} to place` : 'Place'}
        </button>
      {/if}
    {/snippet}
  </BattleMap>
  {#if placing}<PlacingBar {placing} />{/if}
  <p class="unseen" aria-live="polite">
    {marked.map(({ unit }) => `${play.unit(unit).label} has moved out of its reach.`).join(' ')}
  </p>
</section>

<style>
  section {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    overflow: hidden;
  }
  .hint {
    padding-left: 0.3rem;
    line-height: 1.1;
  }
  .place {
    --icon: 1.2rem;
    padding: 0 0.5rem;
  }
  .place:not(.due) {
    border-color: transparent;
    background: none;
  }
</style>
