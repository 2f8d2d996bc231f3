<!-- The map between the forces, on a television. -->
<script lang="ts">
  import { innerHeight, innerWidth } from 'svelte/reactivity/window';
  import type { MapView, View } from '../../../api/wire';
  import { cameraOn } from '../../../board/Viewer.svelte';
  import IconButton from '../../../parts/IconButton.svelte';
  import ScreenForce from '../screen/ScreenForce.svelte';
  import BattleMap from './BattleMap.svelte';

  const { view, map }: { view: View; map: MapView } = $props();
  const camera = cameraOn(() => map.plan);
  // Its labels are as large as the rest of the screen's smallest type.
  $effect(
    () => void (camera.magnify = Math.min(innerHeight.current ?? 0, 0.75 * (innerWidth.current ?? 0)) / 410),
  );
</script>

{#snippet forces(column: number)}
  <div class="forces">
    {#each view.sides.filter(({ id }) => id % 2 === column) as side (side.id)}<ScreenForce
        {view}
        {side}
      />{/each}
  </div>
{/snippet}

<div class="room">
  {@render forces(0)}
  <section aria-label="Map">
    <BattleMap {view} {map} {camera} stress={(unit) => ({ chosen: unit === view.activation.unit })} />
    <span><IconButton icon="turn" label="Turn the map" repeats onclick={() => camera.rotate()} /></span>
  </section>
  {@render forces(1)}
</div>

<style>
  .room {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) minmax(0, 2.3fr) minmax(0, 1fr);
    gap: var(--u);
  }
  .forces {
    display: grid;
    grid-auto-rows: minmax(0, 1fr);
    gap: var(--u);
  }
  /* Narrow type, to leave the map its room. */
  .forces :global(li) {
    font-family: var(--display);
  }
  .room .forces :global(.heading) {
    gap: var(--u);
  }
  .room .forces :global(:is(h2, .score)) {
    font-size: 1.1em;
  }
  section {
    position: relative;
    display: flex;
  }
  span {
    position: absolute;
    right: 0;
    bottom: 0;
    border-radius: var(--radius);
    background: var(--surface);
    opacity: 0.8;
  }
</style>
