import {
  coloursInTurn,
  type Catalogue,
  type Colour,
  type RosterSummary,
  type ScenarioFile,
  type UnitSpec,
  type VehicleKind,
  type Weapon,
} from '../../api/wire';
import { count } from '../../parts/names';
import { present } from '../../parts/present';

export type Weapons = Record<string, Weapon>;

/** Where a list of units gets its weapons. */
export interface Armoury {
  /** Those that it has. */
  own: Weapons;
  /** Those and all that it could take. */
  offered: Weapons;
}

export function armoury(own: Weapons, catalogue: Catalogue): Armoury {
  return { own, offered: { ...catalogue.standard.weapons, ...catalogue.other_weapons, ...own } };
}

/** A weapon that no battle has as standard is copied in, with what else it can fire. */
export function take(id: string, { own, offered }: Armoury, catalogue: Catalogue): string {
  const weapon = offered[id];
  if (weapon && !own[id] && !catalogue.standard.weapons[id]) {
    own[id] = structuredClone(weapon);
    weapon.loads.forEach((load) => take(load, { own, offered }, catalogue));
  }
  return id;
}

export function weaponNames(weapons: Weapons): [string, string][] {
  return Object.entries(weapons).map(([id, { name }]) => [id, name || id]);
}

export function size(unit: UnitSpec): number {
  return unit.figures.reduce((sum, group) => sum + group.count, 0);
}

/** "7 × Rifle, Light machine gun". */
export function armament({ figures, vehicle }: UnitSpec, weapons: Weapons): string {
  const counts = new Map<string, number>();
  for (const { weapon, count } of vehicle?.weapons.map((weapon) => ({ weapon, count: 1 })) ?? figures)
    counts.set(weapon, (counts.get(weapon) ?? 0) + count);
  const named = ([id, count]: [string, number]): string =>
    `${count > 1 ? `${count} × ` : ''}${weapons[id]?.name || id}`;
  return [...counts].map(named).join(', ') || 'unarmed';
}

export function rosterDetail({ units, figures, points }: RosterSummary): string {
  const cost = points === undefined ? [] : [count(points, 'point')];
  return [count(units, 'unit'), count(figures, 'figure'), ...cost].join(' · ');
}

export const unitsOf = (file: ScenarioFile): UnitSpec[] => file.sides.flatMap(({ units }) => units);

export const vehicleKinds: Record<VehicleKind, string> = {
  truck: 'Truck',
  carrier: 'Carrier',
  tank: 'Tank',
  helicopter: 'Helicopter',
};

export const colours: Record<Colour, string> = {
  blue: 'Blue',
  red: 'Red',
  green: 'Green',
  amber: 'Amber',
  purple: 'Purple',
  teal: 'Teal',
  grey: 'Grey',
  pink: 'Pink',
  brown: 'Brown',
};

export const nthColour = (nth: number): Colour => present(coloursInTurn[nth % coloursInTurn.length]);

/** In a scenario other things refer to a unit by its name, and must follow it. */
export interface Ties {
  /** Of every unit, on any side. */
  units: () => UnitSpec[];
  rename: (unit: UnitSpec, name: string) => unknown;
  detach: (unit: UnitSpec) => Promise<boolean>;
}
