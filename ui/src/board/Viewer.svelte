<!-- A plan that fills its box, and can be tapped, dragged, zoomed and turned, by finger or by keyboard. -->
<script lang="ts" module>
  import type { Plan } from '../api/wire';
  import { Camera } from './camera.svelte';
  import { rimOf } from './scenery/TableEdge.svelte';

  export const cameraOn = (plan: () => Plan): Camera =>
    new Camera(() => ({ width: plan().width, depth: plan().depth, rim: rimOf(plan()) }));
</script>

<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import IconButton from '../parts/IconButton.svelte';
  import Board from './Board.svelte';
  import { gestures, type Drag } from './gestures';
  import type { Point } from './hexes';
  import type { Laid, Owner } from './PlanLayer.svelte';
  import Upright from './Upright.svelte';

  interface Props {
    label: string;
    plan: Plan;
    sides: Owner[];
    laid?: Laid;
    photo?: string;
    /** To keep the zoom and the turn while this is away. */
    camera?: Camera;
    /** `near` is a fingertip's reach, in steps. */
    ontap?: (at: Point, near: number) => unknown;
    ongrab?: (at: Point, near: number) => Drag | undefined;
    /** Where the keyboard's cursor starts. */
    home?: Point;
    /** What a screen reader is told of the cursor's place. */
    describe?: (at: Point, near: number) => string;
    /** Beside the buttons. With none there are no buttons. */
    tools?: Snippet;
    children?: Snippet;
  }
  const { label, plan, sides, laid, photo, ontap, ongrab, home, describe, tools, children, ...given }: Props =
    $props();
  const camera = untrack(() => given.camera) ?? cameraOn(() => plan);
  const near = $derived(19 * camera.pixel);
  let cursor = $derived.by((): Point | undefined => void home);

  const ARROWS: Record<string, Point> = {
    ArrowLeft: [-1, 0],
    ArrowRight: [1, 0],
    ArrowUp: [0, -1],
    ArrowDown: [0, 1],
  };

  function onkeydown(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    if (arrow) {
      const [x, y] = camera.toBox(cursor ?? home ?? [plan.width / 2, plan.depth / 2]);
      const far = camera.scale * (event.shiftKey ? 0.1 : 0.5);
      const [east, south] = camera.toTable([x + arrow[0] * far, y + arrow[1] * far]);
      cursor = [Math.min(plan.width, Math.max(0, east)), Math.min(plan.depth, Math.max(0, south))];
      camera.show(cursor);
    } else if (cursor && (event.key === 'Enter' || event.key === ' ')) ontap?.(cursor, 0.3);
    else return;
    event.preventDefault();
  }
</script>

<div class="viewer">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (an application takes its own keys) -->
  <div
    class="box"
    role={ontap ? 'application' : 'img'}
    aria-label={ontap ? `${label}. The arrow keys move a cursor, and Enter taps there.` : label}
    tabindex={ontap && 0}
    bind:clientWidth={camera.width}
    bind:clientHeight={camera.height}
    onkeydown={ontap && onkeydown}
    onblur={() => (cursor = undefined)}
    {@attach gestures(camera, { tap: (at) => ontap?.(at, near), grab: (at) => ongrab?.(at, near) })}
  >
    {#if camera.width > 0 && camera.height > 0}
      {const { extent, turn, pixel } = $derived(camera)}
      <!-- The scenery is a layer of its own, so that it is not painted again whenever something on it changes. -->
      <Board
        {plan}
        {sides}
        {laid}
        {photo}
        {extent}
        {turn}
        {pixel}
        style="position: absolute; will-change: transform"
      />
      <Board {extent} {turn} {pixel} style="position: absolute">
        {@render children?.()}
        {#if cursor}
          <Upright at={cursor}>
            {#each [5, 2] as width (width)}
              <path
                d="M-14 0h9m10 0h9M0-14v9m0 10v9"
                stroke={width > 2 ? '#20261f' : '#fff'}
                stroke-width={width}
                stroke-linecap="round"
              />
            {/each}
          </Upright>
        {/if}
      </Board>
    {/if}
  </div>
  {#if describe}<p class="unseen" aria-live="polite">{cursor ? describe(cursor, 0.3) : ''}</p>{/if}
  {#if tools}
    <div class="tools">
      <div class="row grow">{@render tools()}</div>
      <IconButton
        icon="minus"
        label="Zoom out"
        keys="-"
        repeats
        disabled={camera.zoom <= 1}
        onclick={() => camera.zoomBy(1 / 1.6)}
      />
      <IconButton
        icon="plus"
        label="Zoom in"
        keys="="
        repeats
        disabled={camera.isClosest}
        onclick={() => camera.zoomBy(1.6, home && camera.toBox(home))}
      />
      <IconButton icon="turn" label="Turn the map" keys="T" repeats onclick={() => camera.rotate()} />
    </div>
  {/if}
</div>

<style>
  .viewer {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }
  .box {
    position: relative;
    flex: 1;
    overflow: hidden;
    outline-offset: -3px;
    touch-action: none;
  }
  .box:focus-visible {
    box-shadow: 0 0 0 3px var(--accent);
  }
  [role='application'] {
    cursor: crosshair;
  }
  .tools {
    display: flex;
    flex: none;
    align-items: center;
    padding: 0 0 0.15rem 0.3rem;
  }
</style>
