import type { Catalogue, Colour, RosterSummary, UnitSpec, VehicleKind, Weapon } from '../../api/wire';
import { count } from '../../parts/names';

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

export function rosterDetail({ units, figures, points }: RosterSummary): string {
  const cost = points === undefined ? [] : [count(points, 'point')];
  return [count(units, 'unit'), count(figures, 'figure'), ...cost].join(' · ');
}

export const vehicleKinds: Record<VehicleKind, string> = { truck: 'Truck', carrier: 'Carrier', tank: 'Tank' };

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

/** As a battle gives them out where none is named. */
export function nthColour(nth: number): Colour {
  const all = Object.keys(colours) as Colour[];
  return all[nth % all.length] ?? 'blue';
}

/** In a scenario other things refer to a unit by its name, and must follow it. */
export interface Ties {
  /** Of every unit, on any side. */
  units: () => UnitSpec[];
  rename: (unit: UnitSpec, name: string) => void;
  /** Gives the way to take it back. */
  detach: (unit: UnitSpec) => () => void;
}
