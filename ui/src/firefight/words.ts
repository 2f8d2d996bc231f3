import type { DiceMode, DrawMode, Health, Measure, Morale, Quality } from '../api/wire';

export const diceModes: Record<DiceMode, string> = {
  app: 'App rolls',
  faces: 'Real: faces',
  totals: 'Real: totals',
};
export const drawModes: Record<DrawMode, string> = {
  deck: 'Deck',
  table: 'Table',
  real: 'Real cards',
  off: 'None',
};
export const measures: Record<Measure, string> = {
  inches: 'Inches',
  centimetres: 'Centimetres',
  hexes: 'Hexes',
};
export const qualities: Record<Quality, string> = { green: 'Green', regular: 'Regular', veteran: 'Veteran' };
export const healths: Record<Health, string> = { fit: 'Fit', wounded: 'Wounded', dead: 'Dead' };
export const morales: Record<Morale, string> = {
  steady: 'Steady',
  pinned: 'Pinned',
  broken: 'Broken',
  routed: 'Routed',
};

export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

/** Never rounds a chance to certain or to impossible. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.005) return '<1%';
  if (chance < 1 - 1e-12 && chance >= 0.995) return '>99%';
  return `${Math.round(chance * 100)}%`;
}
