// Changing a piece's shape. What a shape then does to play is for the app to say.
import { limits, type Compass, type Terrain, type TerrainKind } from '../../../api/wire';
import type { Point } from '../../../board/hexes';
import { piecesOf } from '../../../board/pieces';
import { apart, between, bounds, corners, edges, legs, middle } from '../../../board/scenery/drawing';

export type Shape = 'rectangle' | 'outline' | 'line';

/** Each with its name and the shapes that it can have, the usual one first. */
export const kinds: Record<TerrainKind, [string, Shape, ...Shape[]]> = {
  wood: ['Wood', 'outline', 'rectangle'],
  hill: ['Hill', 'outline', 'rectangle'],
  field: ['Field', 'rectangle', 'outline'],
  building: ['Building', 'rectangle', 'outline'],
  road: ['Road', 'line', 'rectangle'],
  hedge: ['Hedge', 'line'],
  wall: ['Wall', 'line'],
  water: ['Water', 'line', 'outline', 'rectangle'],
  rubble: ['Rubble', 'rectangle', 'outline'],
  smoke: ['Smoke', 'outline', 'rectangle'],
  zone: ['Zone', 'rectangle', 'outline'],
  objective: ['Objective', 'rectangle', 'outline'],
};

const LEAST_SIDE = 0.2;

const tidy = (point: Point): Point => point.map((it) => Math.round(it * 100) / 100) as Point;
const isRectangle = ({ points }: Terrain): boolean => !points?.length;

export const isLine = (piece: Terrain): boolean => !isRectangle(piece) && !!piecesOf(piece)[0]?.spine;
export const ringOf = (piece: Terrain): Point[] => piecesOf(piece)[0]?.ring ?? [];
export const cornersOf = (piece: Terrain): Point[] =>
  isRectangle(piece) ? ringOf(piece) : (piece.points ?? []);
export const centreOf = (piece: Terrain): Point => middle(cornersOf(piece));

/** The middle of each side, where a corner can be added. */
export function jointsOf(piece: Terrain): Point[] {
  const { points = [] } = piece;
  if (points.length >= limits.plan.points) return [];
  return (isLine(piece) ? legs : edges)(points).map((side) => between(...side));
}

function spanning(points: Point[]): Pick<Terrain, 'at' | 'size'> {
  const [from, to] = bounds(points);
  return {
    at: tidy(from),
    size: tidy([Math.max(LEAST_SIDE, to[0] - from[0]), Math.max(LEAST_SIDE, to[1] - from[1])]),
  };
}

export function drawn(kind: TerrainKind, shape: Shape, points: Point[]): Terrain {
  const piece = { kind, label: '', side: null };
  if (shape === 'rectangle') return { ...piece, ...spanning(points) };
  // With no width, a road or a river of three points would be an outline.
  const width = shape === 'line' && (kind === 'road' || kind === 'water') ? 0.8 : undefined;
  return { ...piece, points: points.map(tidy), width };
}

export const around = (kind: TerrainKind, [x, y]: Point, size: Point): Terrain =>
  drawn(kind, 'rectangle', corners([x - size[0] / 2, y - size[1] / 2], size));

export function shifted(piece: Terrain, from: Point, to: Point): Terrain {
  const shift = ([x, y]: Point): Point => tidy([x + to[0] - from[0], y + to[1] - from[1]]);
  return isRectangle(piece)
    ? { ...piece, at: piece.at && shift(piece.at) }
    : { ...piece, points: piece.points?.map(shift) };
}

export function withCorner(piece: Terrain, corner: number, to: Point): Terrain {
  if (!isRectangle(piece)) return { ...piece, points: piece.points?.with(corner, tidy(to)) };
  return { ...piece, ...spanning([cornersOf(piece)[(corner + 2) % 4] ?? to, to]) };
}

export const withJoint = (piece: Terrain, side: number, at: Point): Terrain => ({
  ...piece,
  points: piece.points?.toSpliced(side + 1, 0, tidy(at)),
});

export const canLoseACorner = (piece: Terrain): boolean =>
  (piece.points?.length ?? 0) > (isLine(piece) ? 2 : 3);

/** A rectangular building turns with its front, so that the same wall is in front. */
export function facing(piece: Terrain, front: Compass): Terrain {
  const isSideways = (way?: Compass | null): boolean => way === 'east' || way === 'west';
  if (!isRectangle(piece) || !piece.size || isSideways(front) === isSideways(piece.front))
    return { ...piece, front };
  const { at, size } = around(piece.kind, centreOf(piece), [piece.size[1], piece.size[0]]);
  return { ...piece, at, size, front };
}

export function nearestOf(points: Point[], at: Point, within: number): number | undefined {
  const far = points.map((point) => apart(point, at));
  const least = Math.min(...far);
  return least <= within ? far.indexOf(least) : undefined;
}

export function toEdge(ring: Point[], at: Point): number {
  const toSide = ([a, b]: [Point, Point]): number => {
    const along = ((at[0] - a[0]) * (b[0] - a[0]) + (at[1] - a[1]) * (b[1] - a[1])) / (apart(a, b) ** 2 || 1);
    return apart(at, between(a, b, Math.min(1, Math.max(0, along))));
  };
  return Math.min(...edges(ring).map(toSide));
}
