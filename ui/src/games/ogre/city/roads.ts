import type { HexView } from '../../../api/wire';
import { centreOf, ROW, type Point } from '../../../board/hexes';
import { apart } from '../../../board/scenery/drawing';

const NEAR = 10;
const beyond = (from: Point, to: Point): Point => [2 * to[0] - from[0], 2 * to[1] - from[1]];

/**
 * For each hex with a road, the way to each neighbour that the road goes on to. A city lists only the hexes, and at a
 * junction two straight roads lie side by side: nothing joins those but the junction. Cut roads count, so that damage
 * never adds one.
 */
export function roadways(hexes: HexView[]): Map<string, Point[]> {
  const roads = hexes
    .filter((hex) => hex.road || hex.cut_road)
    .map((hex) => ({ hex, at: centreOf(hex.x, hex.y) }));
  const hasRoad = (point: Point): boolean => roads.some(({ at }) => apart(at, point) < NEAR);
  const around = (point: Point): Point[] =>
    roads.map(({ at }) => at).filter((at) => Math.abs(apart(at, point) - ROW) < NEAR);
  const runsOn = (a: Point, b: Point): boolean => hasRoad(beyond(a, b)) || hasRoad(beyond(b, a));
  const isOnStraight = (a: Point): boolean => around(a).some((b) => runsOn(a, b));
  const cutsCorner = (a: Point, b: Point): boolean =>
    !runsOn(a, b) && isOnStraight(a) && isOnStraight(b) && around(a).some((c) => around(b).includes(c));
  const waysFrom = (a: Point): Point[] =>
    around(a)
      .filter((b) => !cutsCorner(a, b))
      .map((b) => [b[0] - a[0], b[1] - a[1]]);
  return new Map(roads.filter(({ hex }) => hex.road).map(({ hex, at }) => [hex.label, waysFrom(at)]));
}
