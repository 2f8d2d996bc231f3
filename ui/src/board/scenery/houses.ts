import type { Point } from '../hexes';
import { apart, bearing, between, edges, line, middle, polygon, slab, times, towards } from './drawing';
import { rubble } from './land';
import { cast, fill, SHADOW, stroke, type Coat, type Model, type Painter } from './paint';

const TILES = ['#b65f3e', '#6f7884', '#c0764a', '#a3523d'];
const EAVES = '#3a261c';
const LAMP = (-3 * Math.PI) / 4 + 0.25;

/** A hipped roof on four walls, each slope lit as it faces the lamp. */
function pitched({ ring, ground, nth, chance }: Model): Coat[] {
  const [first, second] = edges(ring).map((edge) => apart(...edge)) as [number, number];
  const [a, b, c, d] = (first >= second ? ring : [...ring.slice(1), ring[0]]) as [Point, Point, Point, Point];
  const hip = (0.36 * Math.min(first, second)) / Math.max(first, second);
  const [near, far] = [hip, 1 - hip].map((share) => between(between(a, d), between(b, c), share)) as [
    Point,
    Point,
  ];
  const slopes: [Point, Point, Point, Point][] = [
    [a, b, far, near],
    [b, c, far, far],
    [c, d, near, far],
    [d, a, near, near],
  ];
  const light = slopes.map((slope) => {
    const lit = Math.cos(bearing(middle(ring), between(slope[0], slope[1])) - LAMP);
    return fill(polygon(slope), lit > 0 ? `rgb(255 240 210/${lit * 0.26})` : `rgb(25 10 10/${-lit * 0.34})`);
  });
  const rows = Math.min(14, Math.ceil(Math.min(first, second) / 0.24));
  const courses = slopes.flatMap(([from, to, end, start]) =>
    times(rows, (row) => line([between(from, start, row / rows), between(to, end, row / rows)])),
  );
  const chimney = polygon(slab(between(near, far, 0.15 + chance() * 0.2), bearing(a, b), 0.17, 0.22));
  return [
    fill(polygon(ring), ground === 'snow' ? '#e4ebf0' : (TILES[nth % TILES.length] as string)),
    ...light,
    stroke(courses.join(''), '#2a140c38', 0.022),
    stroke(line([a, near, d]) + line([b, far, c]) + line([near, far]), '#2a140c88', 0.04),
    stroke(polygon(ring), EAVES, 0.04),
    cast(fill(chimney, SHADOW), 0.07),
    { ...stroke(chimney, '#d9cdb4', 0.05), fill: '#33261f' },
  ];
}

/** A terrace behind a parapet, with the head of its stairs. */
function flat({ ring }: Model): Coat[] {
  const d = polygon(ring);
  const [corner, next] = ring as [Point, Point];
  const stairs = polygon(slab(between(corner, middle(ring), 0.5), bearing(corner, next), 0.42, 0.32));
  return [
    fill(d, '#d9c8a5'),
    { ...cast(stroke(d, '#4a341c44', 0.16), 0.06), within: 'piece' },
    stroke(d, '#6b5436', 0.15),
    stroke(d, '#f5ead0', 0.1),
    cast(fill(stairs, SHADOW), 0.06),
    { ...stroke(stairs, '#6b5436', 0.025), fill: '#f0e3c6' },
  ];
}

function ruin(model: Model): Coat[] {
  const d = polygon(model.ring);
  return [
    ...rubble(model),
    fill(d, '#1d1714a0'),
    stroke(d, '#2b2420', 0.15),
    stroke(d, '#9a8f80', 0.08, '.5 .2 .25 .3'),
  ];
}

/** A porch and its steps, which show which wall is the front. */
function porch({ ring, door }: Model): Coat[] {
  if (!door) return [];
  const offWall = ([a, b]: [Point, Point]): number => apart(a, door) + apart(door, b) - apart(a, b);
  const [[from, to]] = edges(ring).toSorted((a, b) => offWall(a) - offWall(b)) as [[Point, Point]];
  const side = Math.sign(Math.sin(bearing(middle(ring), door) - bearing(from, to)));
  const out = bearing(from, to) + (side * Math.PI) / 2;
  const step = (far: number, width: number): Coat => ({
    ...stroke(polygon(slab(towards(door, out, far / 2), out, far, width)), '#4a4036', 0.025),
    fill: '#efe6cf',
  });
  const gable = [
    towards(door, out + Math.PI / 2, 0.2),
    towards(door, out, -0.24),
    towards(door, out - Math.PI / 2, 0.2),
  ];
  return [step(0.24, 0.52), step(0.13, 0.38), { ...stroke(polygon(gable), EAVES, 0.03), fill: '#f3ead3' }];
}

export const building: Painter = (model) => {
  const { ring, ground, ruined } = model;
  const d = polygon(ring);
  const shadow = (ruined ? [0.06] : [0.1, 0.2]).map((height) => cast(fill(d, '#141c0c38'), height));
  const roof = ruined ? ruin : ring.length === 4 && ground !== 'sand' ? pitched : flat;
  return [fill(d, 'none'), ...shadow, ...roof(model), ...porch(model)];
};
