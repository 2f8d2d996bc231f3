import type { Arrow, HallBoard, HallBriefing, HallHex, UnitId } from '../../../api/wire';
import { SIDE, type Point } from '../../../board/hexes';
import { present } from '../../../parts/present';

const COUNTER = 80;

export function centres({ hexes }: HallBriefing): Record<HallHex, Point> {
  return Object.fromEntries(hexes.map(({ hex, centre: [x, y] }) => [hex, [x * SIDE, y * SIDE]]));
}

/** Units that are afloat have no hex, and are spread along the sea. */
function berths(briefing: HallBriefing): (unit: UnitId) => HallHex | undefined {
  const sea = briefing.hexes.filter(({ terrain }) => terrain === 'sea').map(({ hex }) => hex);
  const offset = Math.max(
    0,
    Math.floor((sea.length - briefing.start.units.filter(({ hex }) => !hex).length) / 2),
  );
  return (unit) => sea[(offset + unit) % sea.length];
}

/** Side by side within a hex. */
export function counterPlaces(
  briefing: HallBriefing,
  board: HallBoard,
): { unit: UnitId; centre: Point; scale: number }[] {
  const [at, berth] = [centres(briefing), berths(briefing)];
  const hexes = board.units.map(({ hex, removed }, unit) => (removed ? undefined : (hex ?? berth(unit))));
  return hexes.flatMap((hex, unit) => {
    const centre = hex && at[hex];
    if (!centre) return [];
    const [all, before] = [hexes, hexes.slice(0, unit)].map(
      (list) => list.filter((it) => it === hex).length,
    ) as Point;
    const scale = Math.min(1, 2 / all);
    return [{ unit, centre: [centre[0] + (before - (all - 1) / 2) * COUNTER * scale, centre[1] - 5], scale }];
  });
}

/**
 * From counter to counter. Where its unit has gone, another may be standing, so the arrow then has a `label`.
 */
export function arrowEnds(
  briefing: HallBriefing,
  board: HallBoard,
  { from, to, unit, target }: Arrow,
): { from?: Point; to: Point; label?: string } {
  const [at, places] = [centres(briefing), counterPlaces(briefing, board)];
  const counterIn = (hex: HallHex | null, id: UnitId | null): Point | undefined =>
    places.find((it) => it.unit === id && board.units[id]?.hex === hex)?.centre;
  const end = counterIn(to, target ?? unit) ?? present(at[to]);
  if (from === null || unit === null) return { from: from ? at[from] : undefined, to: end };
  const wasAfloat = briefing.hexes.some(({ hex, terrain }) => hex === from && terrain === 'sea');
  const counter = counterIn(wasAfloat ? null : from, unit);
  if (counter) return { from: counter, to: end };
  const left = (wasAfloat && berths(briefing)(unit)) || from;
  return { from: at[left], to: end, label: briefing.units[unit]?.label };
}

/** "G3: Airfield, damaged, held by RED. R2 Battalion, Combat 4, Reliability 5". */
export function describe(briefing: HallBriefing, board: HallBoard, hex: HallHex): string {
  const sites = briefing.sites.flatMap(({ name, hex: there }, id) => {
    const { state, holder } = present(board.sites[id]);
    const held = holder === null ? '' : `, held by ${present(briefing.sides[holder])[0]}`;
    return there === hex ? [`${name}, ${state === 'ok' ? 'intact' : state}${held}`] : [];
  });
  const units = briefing.units.flatMap(({ label, name }, id) => {
    const { hex: there, combat, reliability, strength } = present(board.units[id]);
    const known = strength === null ? '' : `, Strength ${strength}`;
    return there === hex ? [`${label} ${name}, Combat ${combat}, Reliability ${reliability}${known}`] : [];
  });
  const all = [...sites, ...units, ...(board.mobs.includes(hex) ? ['A mob'] : [])];
  return all.length > 0 ? `${hex}: ${all.join('. ')}` : hex;
}
