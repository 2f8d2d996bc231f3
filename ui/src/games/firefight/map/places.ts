// Naming places on the map, for lists and screen readers.
import type { BuildingId, MapView, Measurement, Site, View } from '../../../api/wire';
import type { Point } from '../../../board/hexes';
import { piecesOf } from '../../../board/pieces';
import { encloses } from '../../../board/scenery/drawing';

export const sights: Record<NonNullable<Measurement['sight']>, string> = {
  clear: 'in the open',
  cover: 'in cover',
  blocked: 'out of sight',
};

export function siteName(view: View, site: Site): string {
  if ('objective' in site) return view.objectives[site.objective]?.name ?? '';
  return view.village.buildings.find(({ id }) => id === site.building)?.model.name ?? '';
}

/** The name of the building or objective that a piece is, if it is one. */
function tiedName(view: View, { building, objective }: MapView['pieces'][number]): string | undefined {
  if (building !== null) return siteName(view, { building });
  return objective === null ? undefined : siteName(view, { objective });
}

export interface Landmark {
  name: string;
  centre: Point;
  building: BuildingId | null;
  covers: (at: Point) => boolean;
}

export function landmarks(view: View, { plan, pieces }: MapView): Landmark[] {
  return pieces.flatMap((piece, index) => {
    const terrain = plan.terrain[index];
    if (!terrain || terrain.kind === 'zone') return [];
    return {
      name: tiedName(view, piece) || terrain.label || `The ${terrain.kind}`,
      centre: piece.centre,
      building: piece.building,
      covers: (at) => piecesOf(terrain, piece.hexes).some(({ ring }) => encloses(ring, at)),
    };
  });
}

export const bearings = ([east, south]: Point): string =>
  `${+east.toFixed(1)} steps east, ${+south.toFixed(1)} south`;

export function placeWords(view: View, map: MapView, at: Point): string {
  const here = landmarks(view, map).filter(({ covers }) => covers(at));
  return [...here.map(({ name }) => name), bearings(at)].join(', ');
}
