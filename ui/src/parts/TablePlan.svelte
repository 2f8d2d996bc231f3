<!-- A scenario's table from above. North is up. -->
<script lang="ts">
  import type { Colour, Plan, Terrain } from '../api/wire';

  interface Props {
    plan: Plan;
    /** With none, the plan is an ornament: it fills its box, unlabelled. */
    sides?: { id: string; name: string; colour: Colour }[];
  }
  const { plan, sides }: Props = $props();
  const id = $props.id();
  const terrain = $derived((plan.terrain ?? []).filter((piece) => sides || piece.kind !== 'zone'));
  const textSize = $derived(Math.max(plan.width, plan.depth) / 27);

  const owner = (piece: Terrain): { name: string; colour: Colour } | undefined =>
    sides?.find((side) => side.id === piece.side);
  const rounding: Partial<Record<Terrain['kind'], number>> = {
    wood: 0.7,
    hill: 2,
    hedge: 0.15,
    rubble: 0.4,
    water: 0.3,
  };
  const textures: Partial<Record<Terrain['kind'], string>> = {
    wood: 'trees',
    field: 'furrows',
    rubble: 'stones',
  };

  /** A label stays on the table, however near the edge its piece is. */
  function labelX({ at, size }: Terrain, label: string): number {
    const half = label.length * textSize * 0.22 + 0.1;
    return Math.min(Math.max(at[0] + size[0] / 2, half), plan.width - half);
  }
</script>

<svg
  viewBox="0 0 {plan.width} {plan.depth}"
  preserveAspectRatio={sides ? 'xMidYMid meet' : 'xMidYMid slice'}
  role="img"
  aria-label="Plan of the table"
  aria-hidden={!sides}
>
  <defs>
    <pattern id="{id}-grid" width="1" height="1" patternUnits="userSpaceOnUse">
      <path class="grid" d="M1 0H0V1" />
    </pattern>
    <pattern id="{id}-trees" width="1.1" height="1.1" patternUnits="userSpaceOnUse">
      <circle cx=".28" cy=".3" r=".25" /><circle cx=".82" cy=".84" r=".22" />
    </pattern>
    <pattern id="{id}-furrows" width=".3" height="1" patternUnits="userSpaceOnUse">
      <rect width=".08" height="1" />
    </pattern>
    <pattern id="{id}-stones" width=".6" height=".6" patternUnits="userSpaceOnUse">
      <path d="M.05.1l.2-.05.05.2-.2.05zM.35.4l.2.02-.1.15z" />
    </pattern>
  </defs>
  <rect class="ground {plan.ground}" width={plan.width} height={plan.depth} />
  <rect width={plan.width} height={plan.depth} fill="url(#{id}-grid)" />
  {#each terrain as piece, index (index)}
    {const [x, y] = $derived(piece.at)}
    {const [width, height] = $derived(piece.size)}
    {const rx = $derived(rounding[piece.kind] ?? 0)}
    {#if piece.kind === 'objective'}
      <circle class="objective" cx={x + width / 2} cy={y + height / 2} r={width / 3} />
    {:else}
      <rect class={piece.kind} data-colour={owner(piece)?.colour} {x} {y} {width} {height} {rx} />
      {#if textures[piece.kind]}<rect
          {x}
          {y}
          {width}
          {height}
          {rx}
          fill="url(#{id}-{textures[piece.kind]})"
        />{/if}
      {#if piece.kind === 'building'}<rect
          class="eaves"
          {x}
          y={y + height / 2}
          {width}
          height={height / 2}
        />{/if}
    {/if}
  {/each}
  {#each sides ? terrain : [] as piece, index (index)}
    {const label = $derived(piece.label || owner(piece)?.name)}
    {const below = $derived(
      piece.kind === 'objective'
        ? textSize * 1.3
        : piece.kind === 'zone' && piece.size[1] > 3
          ? piece.size[1] / 3
          : 0,
    )}
    {#if label}
      <!-- Drawn large and scaled down, because browsers space tiny text badly. -->
      <text
        transform="translate({labelX(piece, label)} {piece.at[1] +
          piece.size[1] / 2 +
          below}) scale({textSize / 16})"
      >
        {label}
      </text>
    {/if}
  {/each}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
    max-height: 30rem;
  }
  pattern {
    fill: #10240f2e;
  }
  .ground {
    fill: color-mix(in srgb, var(--soil, #b3c080) 72%, var(--ground));
  }
  .sand {
    --soil: #e0bf80;
  }
  .snow {
    --soil: #d3e6f2;
  }
  .paving {
    --soil: #aaa9a4;
  }
  .grid {
    fill: none;
    stroke: #20261f26;
    stroke-width: 0.04;
  }
  .zone {
    fill: color-mix(in srgb, var(--colour) 30%, transparent);
    stroke: var(--colour);
    stroke-width: 0.06;
    stroke-dasharray: 0.25 0.15;
  }
  .wood {
    fill: #6b9455;
  }
  .hedge {
    fill: #42693a;
  }
  .field {
    fill: #d3c377;
  }
  .hill {
    fill: #b9a67c;
    stroke: #8d7a52;
    stroke-width: 0.15;
  }
  .water {
    fill: #7db0c4;
  }
  .road {
    fill: #dfcfa8;
  }
  .wall {
    fill: #6f6c63;
  }
  .rubble {
    fill: #a6a294;
  }
  .building {
    fill: #b8694a;
    stroke: #4f2d20;
    stroke-width: 0.06;
  }
  .eaves {
    fill: #0002;
  }
  .objective {
    fill: var(--brass);
    stroke: #20261f;
    stroke-width: 0.09;
  }
  text {
    fill: var(--ink);
    stroke: var(--surface);
    stroke-width: 4;
    stroke-linejoin: round;
    paint-order: stroke;
    font: 600 16px var(--display);
    text-anchor: middle;
    dominant-baseline: central;
  }
</style>
