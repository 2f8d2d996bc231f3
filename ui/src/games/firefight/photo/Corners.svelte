<!-- Four taps on a photo. A finger hides what it is on, so a corner can be dragged, slowly, under a magnifier. -->
<script lang="ts">
  import { nudged, shareOf } from './pointing';
  import { present } from '../../../parts/present';

  type Point = [number, number];
  let {
    src,
    corners = $bindable(),
    onerror,
  }: { src: string; corners: Point[]; onerror: () => void } = $props();
  const MAGNIFIED = 5;
  /** A drag moves a corner this much less than the finger. */
  const GEARING = 3;
  let held = $state<{ corner: number; from: Point; finger: Point }>();
  let latest = $state(0);
  const magnified = $derived(corners[held?.corner ?? latest]);

  function press(event: PointerEvent & { currentTarget: HTMLElement }): void {
    const finger = shareOf(event, event.currentTarget);
    const distances = corners.map(([x, y]) => Math.hypot(x - finger[0], y - finger[1]));
    const nearest = Math.min(...distances);
    latest = corners.length === 4 || nearest < 0.05 ? distances.indexOf(nearest) : corners.length;
    if (latest === corners.length || nearest > 0.12) corners[latest] = finger;
    held = { corner: latest, from: present(corners[latest]), finger };
    event.currentTarget.setPointerCapture(event.pointerId);
  }

  function drag(event: PointerEvent & { currentTarget: HTMLElement }): void {
    if (!held) return;
    const [{ corner, from, finger }, now] = [held, shareOf(event, event.currentTarget)];
    corners[corner] = from.map((share, axis) =>
      Math.min(1, Math.max(0, share + (present(now[axis]) - present(finger[axis])) / GEARING)),
    ) as Point;
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'Enter') {
      latest = corners.length < 4 ? corners.length : (latest + 1) % 4;
      corners[latest] ??= [0.5, 0.5];
    } else if (magnified) corners[latest] = nudged(event, magnified, 0.002) ?? magnified;
  }
</script>

<button
  aria-label="The photo. Enter takes the next corner, and the arrow keys move it."
  onpointerdown={press}
  onpointermove={drag}
  onpointerup={() => (held = undefined)}
  onpointercancel={() => (held = undefined)}
  {onkeydown}
>
  <img {src} alt="" decoding="async" draggable="false" {onerror} />
  <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
    <polyline points={[...corners, ...(corners.length === 4 ? corners.slice(0, 1) : [])].join(' ')} />
    <polyline class="near" points={corners.slice(0, 2).join(' ')} />
  </svg>
  {#each corners as [x, y], index (index)}<i style:left="{100 * x}%" style:top="{100 * y}%"></i>{/each}
  {#if held && magnified}
    <span class={['glass', { below: magnified[1] < 0.5 }]}>
      <img
        {src}
        alt=""
        style:width="{MAGNIFIED * 300}%"
        style:transform="translate({-100 * magnified[0]}%, {-100 * magnified[1]}%)"
      />
      <i></i>
    </span>
  {/if}
</button>

<style>
  button {
    position: relative;
    align-self: center;
    min-width: var(--tap);
    min-height: var(--tap);
    cursor: crosshair;
    touch-action: none;
  }
  button > img {
    display: block;
    max-width: 100%;
    max-height: 55dvh;
  }
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
  polyline {
    fill: none;
    stroke: #fff;
    stroke-width: 1.5;
    vector-effect: non-scaling-stroke;
  }
  .near {
    stroke: var(--brass);
    stroke-width: 3;
  }
  i {
    position: absolute;
    top: 50%;
    left: 50%;
    width: 1.1rem;
    height: 1.1rem;
    border: 2px solid var(--brass);
    border-radius: 50%;
    background: radial-gradient(#fff 1.5px, transparent 2px);
    box-shadow: 0 0 0 1px #000;
    translate: -50% -50%;
  }
  .glass {
    position: absolute;
    top: 2%;
    left: 33.3%;
    width: 33.3%;
    aspect-ratio: 1;
    overflow: hidden;
    border: 2px solid #fff;
    border-radius: 50%;
    background: #000;
  }
  .glass.below {
    top: auto;
    bottom: 2%;
  }
  .glass img {
    position: absolute;
    top: 50%;
    left: 50%;
  }
</style>
