// From a plan's terrain to the shapes that are painted.
import type { Compass, Terrain } from '../api/wire';
import { ROW, SIDE, type Point } from './hexes';
import { apart, beside, between, corners, edges, middle, times, towards } from './scenery/drawing';
import type { Piece } from './scenery/Scenery.svelte';

const compass: Record<Compass, number> = { east: 0, south: 1, west: 2, north: 3 };
const HEX_SIDE = SIDE / ROW;

export const hexagon = (centre: Point): Point[] =>
  times(6, (at) => towards(centre, (at * Math.PI) / 3, HEX_SIDE));

/** The outlines of a patch of hexes: every side that only one of them has, joined end to end. */
export function coasts(centres: Point[]): Point[][] {
  const name = ([x, y]: Point): string =>
    `${Math.round((2 * x) / HEX_SIDE + 0.13)} ${Math.round(2 * y + 0.13)}`;
  const sides = centres.flatMap((centre) => edges(hexagon(centre)));
  const all = new Set(sides.map(([from, to]) => `${name(from)} ${name(to)}`));
  const next = new Map(
    sides.filter(([from, to]) => !all.has(`${name(to)} ${name(from)}`)).map(([from, to]) => [name(from), to]),
  );
  const rings: Point[][] = [];
  for (let [at] of next) {
    const ring: Point[] = [];
    for (let to = next.get(at); to; at = name(to), to = next.get(at)) {
      next.delete(at);
      ring.push(to);
    }
    rings.push(ring);
  }
  return rings;
}

function shapeOf({ kind, at, size, points = [], width }: Terrain): Pick<Piece, 'ring' | 'spine' | 'width'> {
  if (points.length === 0) {
    if (!at || !size) return { ring: [], width: 0 };
    const ring = corners(at, size);
    const [a, b, c, d] = ring as [Point, Point, Point, Point];
    const spine = size[0] > size[1] ? [between(a, d), between(b, c)] : [between(a, b), between(d, c)];
    const isThin =
      Math.max(...size) >= 3 * Math.min(...size) && (kind === 'road' || Math.min(...size) <= 0.6);
    return { ring, spine: isThin ? spine : undefined, width: Math.min(...size) };
  }
  if (kind !== 'hedge' && kind !== 'wall' && points.length > 2 && !width) return { ring: points, width: 0 };
  const wide = width ?? (kind === 'road' || kind === 'water' ? 0.8 : 0.2);
  return {
    ring: [...beside(points, -wide / 2), ...beside(points, wide / 2).reverse()],
    spine: points,
    width: wide,
  };
}

function doorOf(ring: Point[], front: Terrain['front']): Point | undefined {
  const afar = towards(middle(ring), (compass[front ?? 'south'] * Math.PI) / 2, 1000);
  return edges(ring)
    .map((wall) => between(...wall))
    .toSorted((a, b) => apart(a, afar) - apart(b, afar))[0];
}

/** On a hex table it fills its `hexes`, and these may lie in several patches. */
export function piecesOf(terrain: Terrain, hexes: Point[] = [], ruined = false): Piece[] {
  const { kind, front } = terrain;
  const drawn = shapeOf(terrain);
  const shapes = hexes.length > 0 ? coasts(hexes).map((ring) => ({ ring, width: 0 })) : [drawn];
  // A house keeps its walls, and stands in a yard that fills its hexes.
  const yards = hexes.length > 0 ? shapes.map((shape) => ({ kind: 'road' as const, ...shape })) : [];
  if (kind === 'building') return [{ kind, ...drawn, ruined, door: doorOf(drawn.ring, front) }, ...yards];
  // These would be lost in a whole hex, so they keep their line.
  return (['road', 'hedge', 'wall'].includes(kind) ? [drawn] : shapes).map((shape) => ({ kind, ...shape }));
}
