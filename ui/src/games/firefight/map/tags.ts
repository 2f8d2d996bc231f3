import type { Point } from '../../../board/hexes';

/** All in a tag's own pixels. */
interface Tagged {
  /** Its counter, in the map's box. */
  box: Point;
  /** From its usual place, under the counter. */
  shift: Point;
  /** At 0 it is never moved, and is in nobody's way. */
  width: number;
}

const [DROP, HEIGHT, COUNTER] = [20, 14, 11];

export const centreOf = ({ box, shift }: Tagged): Point => [box[0] + shift[0], box[1] + shift[1] + DROP];

/** Each tag goes under, over or beside its counter, clear of the others. One that has no room is left out. */
export function laidOut<Tag extends Tagged>(wanted: Tag[], [right, bottom]: Point): Tag[] {
  const kept: Tag[] = [];
  for (const tag of wanted.filter(({ width }) => width > 0).toSorted((a, b) => b.width - a.width)) {
    const aside = tag.width / 2 + COUNTER + 2;
    const shifts: Point[] = [
      [tag.shift[0], -2 * DROP],
      [aside, -DROP],
      [-aside, -DROP],
    ];
    const touches = (it: Tag, [x, y]: Point, [width, height]: Point): boolean => {
      const [left, top] = centreOf(it);
      return Math.abs(left - x) < (it.width + width) / 2 && Math.abs(top - y) < (HEIGHT + height) / 2;
    };
    const isInTheBox = (it: Tag): boolean => {
      const [x, y] = centreOf(it);
      return Math.min(x, right - x) >= it.width / 2 && Math.min(y, bottom - y) >= HEIGHT / 2;
    };
    const free = [tag, ...shifts.map((shift) => ({ ...tag, shift })).filter(isInTheBox)].filter((it) =>
      kept.every((other) => !touches(it, centreOf(other), [other.width, HEIGHT])),
    );
    const hidesNobody = (it: Tag): boolean =>
      wanted.every((other) => other === tag || !touches(it, other.box, [COUNTER, COUNTER]));
    const placed = free.find(hidesNobody) ?? free[0];
    if (placed) kept.push(placed);
  }
  // In the counters' order, so that no tag is moved in the page.
  return wanted.flatMap((tag) => (tag.width > 0 ? kept.filter(({ box }) => box === tag.box) : [tag]));
}
