<!-- A table's plan, in steps. -->
<script lang="ts" module>
  import type { Colour } from '../api/wire';
  import type { Point } from './hexes';

  export type Owner = { id: string; name: string; colour: Colour };

  /** What a battle makes of its plan. */
  export interface Laid {
    /** Every hex's centre, on a hex table. */
    hexes: Point[];
    /** One for each piece of the plan. */
    pieces: {
      hexes: Point[];
      ruined?: boolean;
      flag?: Colour | 'free';
      name?: string;
      owner?: Omit<Owner, 'id'>;
    }[];
  }
</script>

<script lang="ts">
  import type { Plan } from '../api/wire';
  import Flag from './Flag.svelte';
  import { placeLabels } from './labels';
  import { useLens } from './lens';
  import { hexagon, piecesOf } from './pieces';
  import Cloth from './scenery/Cloth.svelte';
  import { bounds, corners, middle, polygon } from './scenery/drawing';
  import Scenery from './scenery/Scenery.svelte';
  import Upright from './Upright.svelte';

  interface Props {
    plan: Plan;
    sides?: Owner[];
    laid?: Laid;
    photo?: string;
  }
  const { plan, sides, laid, photo }: Props = $props();
  const id = $props.id();
  const lens = useLens();
  // A scenario's summary leaves out what is usual.
  const ground = $derived(plan.ground ?? 'grass');
  const table = $derived(polygon(corners([0, 0], [plan.width, plan.depth])));
  const grid = $derived(laid?.hexes.map((centre) => polygon(hexagon(centre))).join(''));
  const terrain = $derived(
    (plan.terrain ?? [])
      .map((piece, index) => {
        const { hexes, ruined, flag, name } = laid?.pieces[index] ?? {};
        const parts = piecesOf(piece, hexes, ruined);
        const owner = laid ? laid.pieces[index]?.owner : sides?.find((side) => side.id === piece.side);
        return {
          kind: piece.kind,
          parts,
          owner,
          points: parts.flatMap(({ ring }) => ring),
          d: parts.map(({ ring }) => polygon(ring)).join(''),
          flag: flag ?? (piece.kind === 'objective' || (piece.objective && !laid) ? 'free' : undefined),
          label: piece.label || name || (!laid && owner?.name) || '',
        };
      })
      .filter(({ points }) => points.length > 0),
  );
  const zones = $derived(terrain.filter(({ kind, owner }) => kind === 'zone' && (owner || (sides && !laid))));
  const labels = $derived.by(() => {
    const shown = terrain.filter((it) => sides && it.label && (it.kind !== 'zone' || zones.includes(it)));
    return placeLabels(shown, [plan.width, plan.depth], lens);
  });
</script>

<clipPath {id}><path d={table} /></clipPath>
<g clip-path="url(#{id})">
  <Cloth {ground} d={table} ruled={!grid && !!sides} />
  {#if photo}
    <image href={photo} width={plan.width} height={plan.depth} preserveAspectRatio="none" />
    {#each terrain.filter(({ kind }) => kind !== 'zone' && kind !== 'objective') as { kind, d, parts }, index (index)}
      <path class="traced {kind}" {d} stroke-width={1.5 * lens.pixel} />
      {#each parts as { door }, part (part)}
        {#if door}<circle class="door" cx={door[0]} cy={door[1]} r={3 * lens.pixel} />{/if}
      {/each}
    {/each}
  {:else}
    <Scenery pieces={terrain.flatMap(({ parts }) => parts)} {ground} />
    <path class="dusk" d={table} />
  {/if}
  {#if grid}<path class="grid" d={grid} />{/if}
  {#each zones as { d, owner }, index (index)}
    <path class="zone" data-colour={owner?.colour} {d} />
  {/each}
</g>
{#each terrain as piece, index (index)}
  {#if piece.flag}<Upright at={piece.kind === 'building' ? bounds(piece.points)[1] : middle(piece.points)}>
      <Flag holder={piece.flag} />
    </Upright>{/if}
{/each}
{#each labels as { label, at, y }, index (index)}
  <Upright {at}><text {y}>{label}</text></Upright>
{/each}

<style>
  .dusk {
    fill: none;
  }
  :global([data-theme='dark']) .dusk {
    fill: #0a161a52;
  }
  .grid {
    fill: none;
    stroke: #1b211566;
    stroke-width: 0.025;
  }
  .zone {
    fill: color-mix(in srgb, var(--colour) 17%, transparent);
    stroke: var(--colour);
    stroke-width: 0.05;
    stroke-dasharray: 0.25 0.15;
  }
  .traced {
    fill: currentColor;
    fill-opacity: 0.22;
    stroke: currentColor;
    color: #f3e7c2;
  }
  .traced:is(.wood, .hedge) {
    color: #7fe07a;
  }
  .traced.water {
    color: #7fd0ff;
  }
  .traced:is(.building, .wall) {
    color: #ff9a6b;
  }
  .door {
    fill: #fff;
  }
  text {
    fill: #fffbea;
    stroke: #1d2417c4;
    stroke-width: 2.6;
    stroke-linejoin: round;
    paint-order: stroke;
    font-size: 12px;
    letter-spacing: 0.03em;
    dominant-baseline: central;
  }
</style>
