import type {
  Acted,
  Colour,
  Damage,
  DrawMode,
  Draws,
  FigureFate,
  Health,
  Measure,
  Morale,
  Quality,
  SideId,
  UnitView,
  View,
  Work,
} from '../../api/wire';

export const drawModes: Record<DrawMode, string> = {
  deck: 'Deck',
  table: 'Table',
  real: 'Real cards',
  off: 'None',
};
export const drawers: Record<Draws, string> = { app: 'App draws', real: 'Real draws' };
export const measures: Record<Measure, string> = {
  inches: 'Inches',
  centimetres: 'Centimetres',
  hexes: 'Hexes',
};
export const qualities: Record<Quality, string> = { green: 'Green', regular: 'Regular', veteran: 'Veteran' };
export const healths: Record<Health, string> = { fit: 'Fit', wounded: 'Wounded', dead: 'Dead' };
export const fates: Record<FigureFate, string> = { evacuated: 'Evacuated', left_behind: 'Left behind' };
export const morales: Record<Morale, string> = {
  steady: 'Steady',
  pinned: 'Pinned',
  broken: 'Broken',
  routed: 'Routed',
};

export const deeds: Record<keyof Acted, string> = {
  fired: 'Fired',
  rallied: 'Tried to rally',
  worked: 'Began a task',
  tended: 'Tended wounded',
  moved: 'Moved',
  assaulted: 'Assaulted',
  looked: 'Tried to spot',
  ran: 'Ran',
  called: 'Called',
  watched: 'Went on watch',
  tested: 'Tested to act',
  balked: 'Failed to act',
};

export const damages: Record<keyof Damage, string> = {
  shaken: 'Shaken',
  immobilised: 'Immobilised',
  destroyed: 'Destroyed',
};
export const tasks: Record<Work['type'], string> = {
  burning: 'Burning',
  fire_fighting: 'Fire-fighting',
  arson: 'Arson',
  loopholing: 'Loopholing',
};

/** What to know before a unit is given an order. */
export function warnings({ warning, contested }: UnitView): string[] {
  return [warning, contested && 'Both sides are inside, so nobody shoots in or out.'].filter(
    (text) => typeof text === 'string',
  );
}

/** It has yet to be revealed, whatever this seat knows of it. */
export function isBlind({ hidden }: UnitView): boolean {
  return hidden !== undefined && hidden !== 'removed';
}

/** A side's units, without the dummies that have been taken off. */
export function unitsOf({ units }: View, side: SideId): UnitView[] {
  return units.filter((unit) => unit.side === side && unit.hidden !== 'removed');
}

/** In a word, and how bad that is. */
export function conditionOf(unit: UnitView): [string, Morale?] {
  if (unit.hidden && unit.on_table) return [unit.hidden === 'dummy' ? 'Dummy' : 'Hidden'];
  const { captor, departure } = unit.custody ?? {};
  if (captor !== undefined) return [departure ? 'Led off' : 'Prisoners'];
  if (departure) return [unit.civilian ? 'Rescued' : 'Gone off'];
  if (!unit.on_table) return [unit.civilian ? 'To come' : 'In reserve'];
  if (unit.civilian) return [unit.out ? 'Dead' : 'Civilians'];
  if (!unit.vehicle)
    return unit.out && unit.morale !== 'routed' ? ['Out'] : [morales[unit.morale], unit.morale];
  const { destroyed, immobilised, shaken } = unit.vehicle.damage;
  if (destroyed) return [damages.destroyed];
  if (unit.vehicle.flying) return ['Flying'];
  if (immobilised) return [shaken ? 'Stuck, shaken' : damages.immobilised, 'broken'];
  return shaken
    ? [damages.shaken, 'pinned']
    : [unit.vehicle.kind === 'helicopter' ? 'Landed' : 'Ready', 'steady'];
}

/** By side. The civilians come last. */
export function coloursOf({ sides, civilians }: View): Colour[] {
  return [...sides, ...(civilians ? [civilians] : [])].map(({ colour }) => colour);
}

/** What a side with no hand has left in this round. */
export function toCome({ activation, sides }: View, side: SideId): string {
  const { system, left } = activation;
  if (system === 'bag' || system === 'cards') return `${left[side]} in ${system === 'bag' ? 'bag' : 'deck'}`;
  const { activations = 0, used = 0 } = sides[side]?.played ?? {};
  return `${(left[side] ?? 0) + Math.max(0, activations - used)} to act`;
}

export function deedsOf({ acted }: UnitView): string[] {
  const goesWithoutSaying = { moved: acted.ran, tested: true } as Partial<Acted>;
  return (Object.keys(deeds) as (keyof Acted)[])
    .filter((deed) => acted[deed] && !goesWithoutSaying[deed])
    .map((deed) => deeds[deed].toLowerCase());
}
