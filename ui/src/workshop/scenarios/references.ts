// A scenario names its units and buildings by name, so a change to one must reach whatever names it.
import type { Effect, Model, ScenarioFile, SideSpec, UnitSpec } from '../../api/wire';
import { unusedName } from '../../parts/names';
import { copyOf } from '../catalogue';
import type { Ties } from '../rosters/units';
import type { Cast } from '../rules/effects';

export const unitsOf = (file: ScenarioFile): UnitSpec[] => file.sides.flatMap(({ units }) => units);

const effectsOf = (file: ScenarioFile): Exclude<Effect, string>[] =>
  [...file.events, ...Object.values(file.cards)]
    .flatMap(({ effects }) => effects)
    .filter((it) => typeof it !== 'string');

const arrivals = (file: ScenarioFile): string[][] =>
  effectsOf(file).flatMap((it) => ('arrive' in it ? [it.arrive] : []));

export function castOf(file: ScenarioFile): Cast {
  const byName = ({ name }: { name: string }): [string, string] => [name, name];
  return {
    sides: file.sides.map(({ id, name }) => [id, name]),
    reserves: unitsOf(file)
      .filter(({ reserve }) => reserve)
      .map(byName),
    buildings: file.buildings.map(byName),
    counters: Object.entries(file.counters).map(([id, { name }]) => [id, name]),
  };
}

function renameUnit(file: ScenarioFile, side: SideSpec, unit: UnitSpec, name: string): void {
  for (const other of side.units) if (unit.vehicle && other.inside === unit.name) other.inside = name;
  for (const names of unit.reserve ? arrivals(file) : []) {
    if (names.includes(unit.name)) names[names.indexOf(unit.name)] = name;
  }
  unit.name = name;
}

/** Puts them outside, and gives the way to put them back. */
function turnOut(units: UnitSpec[], shelter: string): () => void {
  const inside = units.filter((unit) => unit.inside === shelter);
  inside.forEach((unit) => (unit.inside = null));
  return () => inside.forEach((unit) => (unit.inside = shelter));
}

export function tiesOf(file: ScenarioFile, side: SideSpec): Ties {
  return {
    units: () => unitsOf(file),
    rename: (unit, name) => renameUnit(file, side, unit, name),
    detach(unit) {
      const { reserve } = unit;
      const before = copyOf({ events: file.events, cards: file.cards });
      const putBack = turnOut(unit.vehicle ? side.units : [], unit.name);
      if (reserve) setReserve(file, side, unit, false);
      return () => {
        putBack();
        if (reserve) [unit.reserve, file.events, file.cards] = [true, before.events, before.cards];
      };
    },
  };
}

export function detachBuilding(file: ScenarioFile, { name }: Model): () => void {
  return turnOut(unitsOf(file), name);
}

export function renameBuilding(file: ScenarioFile, { name: old }: Model, name: string): void {
  for (const unit of unitsOf(file)) if (unit.inside === old) unit.inside = name;
  for (const effect of effectsOf(file)) if ('ignite' in effect && effect.ignite === old) effect.ignite = name;
  for (const piece of file.table?.terrain ?? []) if (piece.label === old) piece.label = name.slice(0, 40);
}

/** A reserve gets an event that brings it on, so that it is never forgotten off the table. */
export function setReserve(file: ScenarioFile, side: SideSpec, unit: UnitSpec, reserve: boolean): void {
  const others = unitsOf(file).filter((it) => it !== unit);
  const names = others.map(({ name }) => name);
  // An event brings on every reserve of that name, on any side.
  if (reserve && names.includes(unit.name)) renameUnit(file, side, unit, unusedName(unit.name, names));
  unit.reserve = reserve;
  if (others.some((it) => it.reserve && it.name === unit.name)) return;
  if (reserve && !arrivals(file).flat().includes(unit.name)) {
    const isOurs = (name: string): boolean => side.units.some((it) => it.reserve && it.name === name);
    const lists = file.events
      .flatMap(({ effects }) => effects)
      .flatMap((it) => (typeof it !== 'string' && 'arrive' in it ? [it.arrive] : []));
    const joined = lists.find((list) => list.some(isOurs));
    if (joined) joined.push(unit.name);
    else
      file.events.push({
        name: `${side.name.slice(0, 60)} reinforcements`,
        text: '',
        when: 'round >= 3',
        effects: [{ arrive: [unit.name] }],
      });
  }
  if (reserve) return;
  for (const list of arrivals(file)) if (list.includes(unit.name)) list.splice(list.indexOf(unit.name), 1);
  const isSpent = (effect: Effect): boolean =>
    typeof effect !== 'string' && 'arrive' in effect && effect.arrive.length === 0;
  file.events = file.events.filter(
    ({ text, effects }) => text || effects.length === 0 || !effects.every(isSpent),
  );
  for (const holder of [...file.events, ...Object.values(file.cards)])
    holder.effects = holder.effects.filter((it) => !isSpent(it));
}
