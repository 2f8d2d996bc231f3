<!-- Pieces of terrain, painted from the lowest to the highest. -->
<script lang="ts" module>
  import type { Ground, TerrainKind } from '../../api/wire';
  import type { Model } from './paint';

  export interface Piece extends Omit<Model, 'ground' | 'nth' | 'chance'> {
    kind: TerrainKind;
  }
</script>

<script lang="ts">
  import { chanceFrom, polygon } from './drawing';
  import { hedge, smoke, wall, wood } from './growth';
  import { building } from './houses';
  import { field, hill, road, rubble, water } from './land';

  const { pieces, ground }: { pieces: Piece[]; ground: Ground } = $props();
  const id = $props.id();
  const painters = Object.entries({ hill, field, water, road, rubble, wall, hedge, wood, building, smoke });
  /** These run into each other. Of the rest, a later piece lies on top. */
  const JOINED = ['water', 'road', 'wall'];

  const coats = $derived(
    painters.flatMap(([kind, paint]) => {
      const all = pieces
        .filter((piece) => piece.kind === kind && piece.ring.length > 2)
        .flatMap((piece, nth) =>
          paint({ ...piece, ground, nth, chance: chanceFrom(nth) }).map((coat, layer) => ({
            coat,
            layer,
            of: `${kind}${nth}`,
          })),
        );
      return JOINED.includes(kind) ? all.toSorted((a, b) => a.layer - b.layer) : all;
    }),
  );
  const clipped = $derived(new Set(coats.filter(({ coat }) => coat.within === 'piece').map(({ of }) => of)));
</script>

<defs>
  <clipPath id="{id}-water">
    {#each pieces.filter(({ kind }) => kind === 'water') as { ring }, index (index)}<path
        d={polygon(ring)}
      />{/each}
  </clipPath>
  {#each coats.filter(({ layer, of }) => layer === 0 && clipped.has(of)) as { coat, of } (of)}
    <clipPath id="{id}-{of}"><path d={coat.d} /></clipPath>
  {/each}
</defs>
<g stroke-linejoin="round" stroke-linecap="round">
  {#each coats as { coat: { within, ...path }, of }, index (index)}
    {#if within}
      <g clip-path="url(#{id}-{within === 'piece' ? of : within})"><path {...path} /></g>
    {:else}
      <path {...path} />
    {/if}
  {/each}
</g>
