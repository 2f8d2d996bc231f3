<!-- A battle's map as it stands. Its owner says what a tap or a drag means, and adds its own marks. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { photoUrl } from '../../../api/photos';
  import type { MapView, UnitId, UnitView, View } from '../../../api/wire';
  import { steady } from '../../../battle/unchanged';
  import type { Camera } from '../../../board/camera.svelte';
  import type { Drag } from '../../../board/gestures';
  import type { Point } from '../../../board/hexes';
  import { apart, disc, times, towards } from '../../../board/scenery/drawing';
  import Scenery from '../../../board/scenery/Scenery.svelte';
  import Upright from '../../../board/Upright.svelte';
  import Viewer, { cameraOn } from '../../../board/Viewer.svelte';
  import { icons } from '../../../parts/icons';
  import { latest } from '../../../shell/latest.svelte';
  import OrderArrow from '../solo/OrderArrow.svelte';
  import Counter, { type Face, type Stress } from './Counter.svelte';
  import { easedApart, faceOf } from './counters';
  import { placeWords } from './places';
  import { centreOf, laidOut } from './tags';
  import Tracks from './Tracks.svelte';

  interface Props {
    view: View;
    map: MapView;
    label?: string;
    camera?: Camera;
    /** With the unit whose counter is there. */
    ontap?: (at: Point, unit?: UnitId) => unknown;
    ongrab?: (unit: UnitId) => Drag | undefined;
    home?: Point;
    /** A counter that a finger is carrying. */
    carried?: { unit: UnitId; at: Point };
    /** What this screen adds to a counter's face. */
    stress?: (unit: UnitId) => Stress;
    tools?: Snippet;
    /** Under the counters. */
    children?: Snippet;
    /** Beside each counter, in pixels. */
    tag?: Snippet<[UnitId]>;
    /** A tap on this unit's tag is a tap on it. */
    isTagged?: (unit: UnitId) => boolean;
    /** This unit's tag is a short one, and the first to be left out in a crowd. */
    givesWay?: (unit: UnitId) => boolean;
  }
  const {
    view,
    map,
    label = 'Map',
    ontap,
    ongrab,
    home,
    carried,
    stress,
    tools,
    children,
    tag,
    isTagged,
    givesWay,
    ...given
  }: Props = $props();
  const camera = untrack(() => given.camera) ?? cameraOn(() => plan);
  const unitOf = (id: UnitId): UnitView => view.units[id] as UnitView;
  const sketch = $derived(view.solo?.sketch);
  const photoId = $derived(view.layout?.photo);
  const photo = latest(async () => photoId && photoUrl(photoId));

  // Each of these stays the same object until it changes, so the scenery is not painted again at every tap.
  const { plan, pieces, hexes, suggested, smoke: clouds, counters: placed } = $derived(map);
  const { village, objectives } = $derived(view);
  const buildings = $derived.by(
    steady(() => pieces.map(({ building }) => village.buildings.find(({ id }) => id === building))),
  );
  const laid = $derived.by(
    steady(() => {
      const { sides, units } = untrack(() => view);
      const isDeploying = (side: number): boolean => suggested.some(({ unit }) => units[unit]?.side === side);
      return {
        hexes,
        pieces: pieces.map(({ hexes, objective, side }, index) => {
          const { name, holder } = objectives[objective ?? -1] ?? {};
          return {
            hexes,
            name: buildings[index]?.model.name ?? name,
            ruined: buildings[index]?.gutted,
            flag: holder === undefined ? undefined : (sides[holder ?? -1]?.colour ?? ('free' as const)),
            owner: side !== null && isDeploying(side) ? sides[side] : undefined,
          };
        }),
      };
    }),
  );
  const smoke = $derived(
    clouds.map(({ at, radius }) => ({
      kind: 'smoke' as const,
      width: 0,
      ring: times(12, (hour) => towards(at, (hour * Math.PI) / 6, Math.max(0.4, radius - 0.15))),
    })),
  );
  const all = $derived([...suggested.map((it) => ({ ...it, dashed: true })), ...placed]);
  const widest = $derived(all.some(({ unit }) => unitOf(unit).number > 9) ? 30 : 25);
  const counters = $derived.by(steady(() => easedApart(all, widest * camera.pixel, plan)));
  const faces = $derived.by(steady(() => counters.map(({ unit }) => faceOf(view, unitOf(unit)))));
  const stresses = $derived.by(steady(() => counters.map(({ unit }) => stress?.(unit))));
  const tracks = $derived.by(
    steady(() =>
      counters.flatMap(({ unit, from, shown, dashed }) =>
        from && !dashed && unitOf(unit).acted.moved
          ? [{ unit, from, shown, colour: faceOf(view, unitOf(unit)).colour }]
          : [],
      ),
    ),
  );

  function unitAt(at: Point, near: number): UnitId | undefined {
    const [nearest] = counters.toSorted((a, b) => apart(a.shown, at) - apart(b.shown, at));
    return nearest && Math.min(apart(nearest.shown, at), apart(nearest.at, at)) <= near
      ? nearest.unit
      : undefined;
  }

  /** At an edge of the box, a tag goes above its counter or to one side. */
  function tagShift(at: Point): Point {
    const size = camera.pixel * camera.scale;
    const [x, y] = camera.toBox(at);
    const lack = (room: number): number => Math.min(20, Math.max(0, 32 - room / size));
    return [lack(x) - lack(camera.width - x), camera.height - y < 27 * size ? -40 : 0];
  }

  const tagged = $derived.by(
    steady(() => {
      const size = camera.pixel * camera.scale;
      const wanted = counters.map((counter) => {
        const [x, y] = camera.toBox(counter.shown);
        const width = !isTagged?.(counter.unit) ? 0 : givesWay?.(counter.unit) ? 34 : 66;
        return { ...counter, box: [x / size, y / size] as Point, shift: tagShift(counter.shown), width };
      });
      return laidOut(wanted, [camera.width / size, camera.height / size]);
    }),
  );

  function tagAt(at: Point): UnitId | undefined {
    const size = camera.pixel * camera.scale;
    const [x, y] = camera.toBox(at);
    return tagged.find((it) => {
      const [left, top] = centreOf(it);
      return Math.abs(x / size - left) < it.width / 2 && Math.abs(y / size - top) < 8;
    })?.unit;
  }

  function grab(at: Point, near: number): Drag | undefined {
    const unit = unitAt(at, near);
    return unit === undefined ? undefined : ongrab?.(unit);
  }

  function describe(at: Point, near: number): string {
    const unit = unitAt(at, near);
    return `${unit === undefined ? '' : `${unitOf(unit).label}, `}${placeWords(view, map, at)}`;
  }
</script>

<Viewer
  {label}
  {plan}
  sides={[]}
  {laid}
  photo={photo.value}
  {camera}
  ontap={ontap && ((at, near) => ontap(at, unitAt(at, near) ?? tagAt(at)))}
  ongrab={grab}
  {home}
  describe={ontap && describe}
  {tools}
>
  <Scenery pieces={smoke} ground="grass" />
  {@render children?.()}
  {#each pieces as { centre }, index (index)}
    {#if buildings[index]?.burning}
      <Upright at={centre}>
        <path class="flame" d={icons.flame} transform="translate(-20 -36) scale(1.7)" />
        <path class="flame heart" d={icons.flame} transform="translate(-10 -19) scale(.85)" />
      </Upright>
    {/if}
  {/each}
  {#if map.landing}
    <path class="landing" d={disc(map.landing.at, map.landing.radius)} stroke-width={2 * camera.pixel} />
  {/if}
  {#each tracks.filter(({ unit }) => unit !== sketch?.unit) as { unit, from, shown, colour } (unit)}<Tracks
      {from}
      to={shown}
      {colour}
    />{/each}
  {#each counters as { unit, shown, dashed }, index (unit)}
    {const face = $derived(faces[index] as Face)}
    {const { ready, chosen } = $derived(stresses[index] ?? {})}
    {const [x, y] = $derived(carried?.unit === unit ? carried.at : shown)}
    <g class={{ slides: !carried }} data-unit={unit} style:transform="translate({x}px, {y}px)">
      <Upright at={[0, 0]}>
        <Counter {...face} {dashed} {ready} chosen={chosen || unit === sketch?.unit} />
      </Upright>
    </g>
  {/each}
  {#if sketch}
    {const end = $derived(counters.find(({ unit }) => unit === sketch.unit)?.shown)}
    <OrderArrow {sketch} {end} colour={faceOf(view, unitOf(sketch.unit)).colour} />
  {/if}
  <!-- On top, since half a range would read as another range. -->
  {#each tag ? tagged : [] as { unit, shown, shift } (unit)}
    <Upright at={carried?.unit === unit ? carried.at : shown}>
      <g transform="translate({shift})">{@render tag?.(unit)}</g>
    </Upright>
  {/each}
</Viewer>

<style>
  .slides {
    transition: transform 0.25s ease-out;
  }
  .flame {
    fill: #f0641e;
    stroke: #5c1a08;
    stroke-width: 0.6;
  }
  .heart {
    fill: #ffd35c;
    stroke: none;
  }
  .landing {
    fill: #f0641e59;
    stroke: #ffd35c;
  }
</style>
