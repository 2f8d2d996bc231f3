<!-- The map as the passages so far have left it, with the last one's moves and shots. -->
<script lang="ts">
  import { photoUrl } from '../../../api/photos';
  import type { SceneCounter, UnitId } from '../../../api/wire';
  import Flag from '../../../board/Flag.svelte';
  import Upright from '../../../board/Upright.svelte';
  import Viewer, { cameraOn } from '../../../board/Viewer.svelte';
  import { present } from '../../../parts/present';
  import { latest } from '../../../shell/latest.svelte';
  import type { ReplayMapProps } from '../../registry';
  import Counter, { type Face } from './Counter.svelte';
  import { easedApart } from './counters';
  import Tracks from './Tracks.svelte';

  const { passages, units, photo }: ReplayMapProps = $props();
  const scenery = $derived(present(passages.findLast(({ map }) => map?.scenery)?.map?.scenery));
  const laid = $derived({ hexes: scenery.hexes, pieces: scenery.filled.map((hexes) => ({ hexes })) });
  const camera = cameraOn(() => scenery.plan);
  const photoId = $derived(photo);
  const address = latest(async () => photoId && photoUrl(photoId));
  const counters = $derived.by(() => {
    const last = new Map(passages.flatMap(({ map }) => map?.counters ?? []));
    const placed = [...last].flatMap(([unit, counter]) => (counter ? { unit, ...counter } : []));
    return easedApart(placed, 25 * camera.pixel, scenery.plan);
  });

  function faceOf({ unit, number, colour, kind, dashed }: SceneCounter & { unit: UnitId }): Face {
    const { left = 0, full = 0 } = units[unit] ?? {};
    const strength = kind === 'squad' && full > 0 ? left / full : undefined;
    return { number, colour, dashed, strength, kind: kind as Face['kind'] };
  }
</script>

<div style:aspect-ratio="{scenery.plan.width} / {scenery.plan.depth}">
  <Viewer label="The map at this moment" plan={scenery.plan} sides={[]} {laid} {camera} photo={address.value}>
    {#each scenery.flags as [at, holder], index (index)}
      <Upright {at}><Flag holder={holder ?? 'free'} /></Upright>
    {/each}
    {#each passages.at(-1)?.map?.trails ?? [] as trail, index (index)}<Tracks {...trail} />{/each}
    {#each counters as counter (counter.unit)}
      <g data-unit={counter.unit} style:transform="translate({counter.shown[0]}px, {counter.shown[1]}px)">
        <Upright at={[0, 0]}><Counter {...faceOf(counter)} /></Upright>
      </g>
    {/each}
  </Viewer>
</div>

<style>
  div {
    display: flex;
    width: 100%;
    max-height: 48dvh;
  }
  g {
    transition: transform 0.25s ease-out;
  }
</style>
