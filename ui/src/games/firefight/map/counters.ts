import type { CounterPlace, MapView, UnitView, View } from '../../../api/wire';
import type { Point } from '../../../board/hexes';
import { apart, bearing, towards } from '../../../board/scenery/drawing';
import { conditionOf } from '../words';
import type { Face } from './Counter.svelte';

export function faceOf(view: View, unit: UnitView): Face {
  const isBlind = unit.hidden !== undefined;
  return {
    number: unit.number,
    colour: (view.sides[unit.side] ?? view.civilians)?.colour ?? 'grey',
    kind: isBlind ? 'blind' : (unit.vehicle?.kind ?? (unit.civilian ? 'civilian' : 'squad')),
    strength:
      isBlind || unit.civilian || unit.figures.length === 0 ? undefined : unit.fit / unit.figures.length,
    morale: conditionOf(unit)[1],
    spent: unit.spent || Object.values(unit.acted).some(Boolean),
    watching: unit.watching,
  };
}

/** Where each is drawn: counters that would cover each other are eased apart, so that each can be read and tapped. */
export function easedApart<Counter extends { at: Point }>(
  counters: Counter[],
  gap: number,
  { width, depth }: Pick<MapView['plan'], 'width' | 'depth'>,
): (Counter & { shown: Point })[] {
  const within = (it: number, most: number): number => Math.min(Math.max(it, gap / 2), most - gap / 2);
  const onTheTable = ([x, y]: Point): Point => [within(x, width), within(y, depth)];
  const eased = counters.map((counter) => ({ ...counter, shown: onTheTable(counter.at) }));
  for (let pass = 0, isSettled = false; pass < 24 && !isSettled; pass++) {
    isSettled = true;
    // A row that is still too tight is knocked out of line, and becomes two.
    const tilt = pass >= 4 && pass < 8 ? 0.8 : 0;
    for (const [index, one] of eased.entries()) {
      for (const other of eased.slice(index + 1)) {
        const overlap = gap - apart(one.shown, other.shown);
        if (overlap <= (pass < 4 ? 0 : gap / 10)) continue;
        isSettled = false;
        const away = overlap < gap ? bearing(one.shown, other.shown) + (index % 2 ? tilt : -tilt) : index;
        [one.shown, other.shown] = [
          onTheTable(towards(one.shown, away, -overlap / 2)),
          onTheTable(towards(other.shown, away, overlap / 2)),
        ];
      }
    }
  }
  return eased;
}

export const counterOf = (map: MapView | undefined, unit: number | undefined): CounterPlace | undefined =>
  map?.counters.find((counter) => counter.unit === unit);
