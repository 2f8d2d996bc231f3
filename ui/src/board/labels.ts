import type { Point } from './hexes';
import { bounds, middle } from './scenery/drawing';

interface Labelled {
  kind: string;
  points: Point[];
  flag?: string;
  label: string;
}

/** A point on the table, and how many pixels down the screen from it. */
interface LabelPlace {
  label: string;
  at: Point;
  y: number;
}

/** In pixels. */
const [LINE, HALF_A_LETTER] = [13, 2.6];

/** Each label is clear of a roof, a flag and the shorter labels, and stays on the table however near the edge. */
export function placeLabels(
  pieces: Labelled[],
  size: Point,
  { turn, pixel }: { turn: number; pixel: number },
): LabelPlace[] {
  const [across, down] = turn % 2 ? ([1, 0] as const) : ([0, 1] as const);
  const taken: { x: number; y: number; half: number }[] = [];
  // A short one, such as a post's “?”, means nothing once it is off its piece.
  const shortFirst = pieces.toSorted((a, b) => a.label.length - b.label.length);
  return shortFirst.map(({ kind, points, flag, label }) => {
    const [[from, to], at] = [bounds(points), middle(points)];
    const half = label.length * HALF_A_LETTER + 3;
    at[across] = Math.min(Math.max(at[across], half * pixel), size[across] - half * pixel);
    const tall = (to[down] - from[down]) / pixel;
    const drop =
      kind === 'building' ? -tall / 2 - 5 : flag ? 15 : kind === 'zone' && tall > 90 ? tall / 3 : 0;
    const [x, top] = [at[across] / pixel, (turn < 2 ? at[down] : size[down] - at[down]) / pixel];
    const held = (y: number): number => Math.min(Math.max(y, LINE / 2), size[down] / pixel - LINE / 2);
    const wanted = held(top + drop);
    const isClear = (y: number): boolean =>
      taken.every((it) => Math.abs(it.x - x) >= it.half + half || Math.abs(it.y - y) >= LINE - 1);
    const y = [0, 1, -1, 2, -2].map((lines) => held(wanted + lines * LINE)).find(isClear) ?? wanted;
    taken.push({ x, y, half });
    return { label, at, y: y - top };
  });
}
