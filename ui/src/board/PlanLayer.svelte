<!-- A table's plan, in steps. -->
<script lang="ts" module>
  export type Owner = { id: string; name: string; colour: Colour };
</script>

<script lang="ts">
  import type { Colour, Plan, Terrain } from '../api/wire';
  import type { Point } from './hexes';

  const { plan, sides }: { plan: Plan; sides?: Owner[] } = $props();
  const id = $props.id();
  const terrain = $derived((plan.terrain ?? []).filter((piece) => sides || piece.kind !== 'zone'));
  const textSize = $derived(Math.max(plan.width, plan.depth) / 27);

  const owner = (piece: Terrain): Owner | undefined => sides?.find((side) => side.id === piece.side);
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

  /** A label stays on the table, however near the edge its piece is, and clear of an objective's mark. */
  function labelPlace({ kind, at, size }: Terrain, label: string): Point {
    const half = label.length * textSize * 0.22 + 0.1;
    const below = kind === 'objective' ? textSize * 1.3 : kind === 'zone' && size[1] > 3 ? size[1] / 3 : 0;
    return [Math.min(Math.max(at[0] + size[0] / 2, half), plan.width - half), at[1] + size[1] / 2 + below];
  }
</script>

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
  {const box = $derived({ x, y, width, height, rx: rounding[piece.kind] })}
  {#if piece.kind === 'objective'}
    <circle class="objective" cx={x + width / 2} cy={y + height / 2} r={width / 3} />
  {:else}
    <rect class={piece.kind} data-colour={owner(piece)?.colour} {...box} />
    {#if textures[piece.kind]}<rect {...box} fill="url(#{id}-{textures[piece.kind]})" />{/if}
    {#if piece.kind === 'building'}<rect {...box} fill="#0002" y={y + height / 2} height={height / 2} />{/if}
  {/if}
{/each}
{#each sides ? terrain : [] as piece, index (index)}
  {const label = $derived(piece.label || owner(piece)?.name)}
  {#if label}
    <!-- Drawn large and scaled down, because browsers space tiny text badly. -->
    <text transform="translate({labelPlace(piece, label)}) scale({textSize / 16})">
      {label}
    </text>
  {/if}
{/each}

<style>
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
    font-size: 16px;
    dominant-baseline: central;
  }
</style>
