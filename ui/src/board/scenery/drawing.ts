// Geometry for the eye alone, in steps. No rule depends on any of it.
import type { Point } from '../hexes';

export type Chance = () => number;

/** The same trees every time. */
export function chanceFrom(seed: number): Chance {
  let state = (seed + 1) * 7919;
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}

const xy = ([x, y]: Point): string => `${+x.toFixed(3)} ${+y.toFixed(3)}`;

export const line = (points: Point[]): string => (points.length > 0 ? `M${points.map(xy).join('L')}` : '');
export const polygon = (points: Point[]): string => (points.length > 0 ? `${line(points)}z` : '');
export const disc = ([x, y]: Point, r: number): string =>
  `M${xy([x - r, y])}a${xy([r, r])} 0 1 1 ${xy([2 * r, 0])}a${xy([r, r])} 0 1 1 ${xy([-2 * r, 0])}`;

export const apart = (a: Point, b: Point): number => Math.hypot(b[0] - a[0], b[1] - a[1]);
export const bearing = (a: Point, b: Point): number => Math.atan2(b[1] - a[1], b[0] - a[0]);
export const between = (a: Point, b: Point, share = 0.5): Point => [
  a[0] + (b[0] - a[0]) * share,
  a[1] + (b[1] - a[1]) * share,
];
export const towards = ([x, y]: Point, angle: number, far: number): Point => [
  x + Math.cos(angle) * far,
  y + Math.sin(angle) * far,
];

export const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index));

export const legs = (points: Point[]): [Point, Point][] =>
  points.slice(1).map((to, index) => [points[index] as Point, to]);
export const edges = (ring: Point[]): [Point, Point][] => legs([...ring, ...ring.slice(0, 1)]);

export function bounds(points: Point[]): [Point, Point] {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  return [
    [Math.min(...xs), Math.min(...ys)],
    [Math.max(...xs), Math.max(...ys)],
  ];
}

export const middle = (points: Point[]): Point => between(...bounds(points));

export const corners = ([x, y]: Point, [width, height]: Point): Point[] => [
  [x, y],
  [x + width, y],
  [x + width, y + height],
  [x, y + height],
];

export function encloses(ring: Point[], [x, y]: Point): boolean {
  const crossed = edges(ring).filter(
    ([a, b]) => a[1] > y !== b[1] > y && x < a[0] + ((b[0] - a[0]) * (y - a[1])) / (b[1] - a[1]),
  );
  return crossed.length % 2 === 1;
}

/** However large a piece is, it has no more than this of anything. */
const MOST = 400;

/** Points about `gap` apart, from the first to the last. */
export function along(points: Point[], gap: number): Point[] {
  const step = Math.max(gap, legs(points).reduce((sum, leg) => sum + apart(...leg), 0) / MOST);
  const spaced = legs(points).flatMap(([from, to]) => {
    const count = Math.max(1, Math.round(apart(from, to) / step));
    return times(count, (index) => between(from, to, index / count));
  });
  return [...spaced, ...points.slice(-1)];
}

export const jog = (point: Point, by: number, chance: Chance): Point =>
  towards(point, chance() * 2 * Math.PI, chance() * by);

/** Points about `gap` apart, all over an outline. */
export function scatter(ring: Point[], gap: number, chance: Chance): Point[] {
  const [[left, top], [right, bottom]] = bounds(ring);
  const step = Math.max(gap, Math.sqrt(((right - left) * (bottom - top)) / MOST));
  const count = (length: number): number => Math.min(MOST, Math.max(1, Math.round(length / step)));
  const [columns, rows] = [count(right - left), count(bottom - top)];
  return times(columns * rows, (index) => {
    const row = Math.floor(index / columns);
    const [across, down] = [((index % columns) + (row % 2 ? 0.66 : 0.34)) / columns, (row + 0.5) / rows];
    return jog([left + across * (right - left), top + down * (bottom - top)], step * 0.3, chance);
  }).filter((point) => encloses(ring, point));
}

/** An outline as if cut by hand: never far from the true one, with its corners taken off. */
export function ragged(ring: Point[], gap: number, by: number, chance: Chance): string {
  const points = along([...ring, ...ring.slice(0, 1)], gap)
    .slice(1)
    .map((point) => jog(point, by, chance));
  const sides = edges(points);
  const last = sides.at(-1);
  if (!last) return '';
  return `M${xy(between(...last))}${sides.map(([a, b]) => `Q${xy(a)} ${xy(between(a, b))}`).join('')}z`;
}

/** A round thing with lobes: a tree's crown, a bush, a puff of smoke. */
export function clump(centre: Point, r: number, lobes: number, chance: Chance): string {
  const start = chance() * 7;
  const rim = times(lobes, (index) =>
    towards(centre, start + ((index + chance() * 0.4) * 2 * Math.PI) / lobes, r * (0.78 + chance() * 0.12)),
  );
  const arcs = edges(rim).map(([a, b]) => `A${xy([apart(a, b) * 0.58, apart(a, b) * 0.58])} 0 0 1 ${xy(b)}`);
  return `${line(rim.slice(0, 1))}${arcs.join('')}z`;
}

/** A round thing with points: a palm or a fir. */
export function star(centre: Point, r: number, points: number, waist: number, chance: Chance): string {
  const start = chance() * 7;
  const reach = (index: number): number => r * (index % 2 ? waist : 0.95 + chance() * 0.25);
  return polygon(
    times(2 * points, (index) => towards(centre, start + (index * Math.PI) / points, reach(index))),
  );
}

export function slab(centre: Point, angle: number, length: number, width: number): Point[] {
  const [back, front] = [towards(centre, angle, -length / 2), towards(centre, angle, length / 2)];
  const aside = (end: Point, side: number): Point => towards(end, angle + Math.PI / 2, (side * width) / 2);
  return [aside(back, -1), aside(front, -1), aside(front, 1), aside(back, 1)];
}

/** A line moved sideways. */
export function beside(points: Point[], by: number): Point[] {
  return points.map((point, index) => {
    const [before, after] = [points[index - 1], points[index + 1]];
    const into = before ? bearing(before, point) : bearing(point, after ?? point);
    const out = after ? bearing(point, after) : into;
    const bend = Math.atan2(Math.sin(out - into), Math.cos(out - into)) / 2;
    return towards(point, into + bend + Math.PI / 2, by / Math.max(0.5, Math.cos(bend)));
  });
}
