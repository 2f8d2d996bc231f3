<!-- Support has come down, and the players say what is under it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { AimPoint, AssetView, LandingView } from '../../../api/wire';
  import Panel from '../../../battle/Panel.svelte';
  import { pauseAfter } from '../../../battle/pause.svelte';
  import Icon from '../../../parts/Icon.svelte';
  import { isSame } from '../../../parts/options';
  import MapInset from '../map/MapInset.svelte';
  import { usePlay } from '../play.svelte';
  import RuleButton from '../stage/RuleButton.svelte';
  import { assetIcons } from './kinds';
  import Places from './Places.svelte';

  const { landing }: { landing: LandingView } = $props();
  const play = usePlay();
  const paused = pauseAfter(() => play.battle.othersStep);
  const { side, kind } = $derived(play.view.support[landing.asset] as AssetView);
  const isOurs = (unit: number): number => Number(play.unit(unit).side === side);
  const places: AimPoint[] = $derived([
    ...landing.buildings.map((building) => ({ building })),
    ...landing.units.toSorted((a, b) => isOurs(a) - isOurs(b)).map((unit) => ({ unit })),
  ]);
  const { map } = $derived(play.view);
  const expected = (): AimPoint[] =>
    map?.landing
      ? [
          ...map.landing.buildings.map((building) => ({ building })),
          ...map.landing.units.map((unit) => ({ unit })),
        ]
      : landing.likely
        ? [landing.likely]
        : [];
  let picked: AimPoint[] = $state.raw(untrack(expected));
  /** What the map has ticked comes first, and keeps its place. */
  const first = untrack(() => (map?.landing ? expected() : []));
  const isFirst = (place: AimPoint): number => Number(first.some((it) => isSame(it, place)));
  /** A correction meanwhile can take one away. */
  const chosen = $derived(places.filter((place) => picked.some((it) => isSame(it, place))));

  function toggle(place: AimPoint): void {
    const others = chosen.filter((it) => !isSame(it, place));
    picked = others.length < chosen.length ? others : [...others, place];
  }

  const answer = (): Promise<boolean> =>
    play.order({
      type: 'under',
      units: chosen.flatMap((it) => ('unit' in it ? [it.unit] : [])),
      buildings: chosen.flatMap((it) => ('building' in it ? [it.building] : [])),
    });
</script>

<Panel
  label="Support lands"
  paused={paused.current}
  roomy={Boolean(map?.landing)}
  colour={play.side(side).colour}
>
  {#snippet heading()}
    <h2 class="grow">{play.view.options.prompt}</h2>
    <RuleButton rule="support" />
  {/snippet}
  {#snippet facts()}
    {#if map?.landing}<MapInset view={play.view} {map} label="Where it lands" />{/if}
    <p class={['row display where', { mapped: map?.landing }]}>
      <Icon name={assetIcons[kind]} /><span>{landing.title}.</span>
    </p>
    {#if landing.clock}<p>{landing.clock}</p>{/if}
    <p class="soft">
      {map?.landing ? 'These are under it on the map. Tap any to change that.' : 'Tap each, friends too.'} Whoever
      is inside goes with the building or vehicle.
    </p>
  {/snippet}

  <Places
    label="Under it"
    places={places.toSorted((a, b) => isFirst(b) - isFirst(a))}
    {chosen}
    onpick={toggle}
  />
  <button class="button primary" aria-keyshortcuts="E" onclick={answer}>
    {chosen.length > 0 ? `That is all: ${chosen.length}` : 'Nothing is under it'}
  </button>
</Panel>

<style>
  h2 {
    padding: 0.5rem;
    font-size: 1.25rem;
  }
  .where {
    --icon: 2.4rem;
    font-size: 1.5rem;
    line-height: 1.1;
    overflow-wrap: anywhere;
  }
  .mapped {
    --icon: 1.6rem;
    font-size: 1.15rem;
  }
  .where :global(svg) {
    color: var(--colour);
  }
  .primary {
    min-height: 3.1rem;
  }
</style>
