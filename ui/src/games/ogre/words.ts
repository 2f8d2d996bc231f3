import type { HexTerrain, Printout } from '../../api/wire';

export const terrains = {
  clear: 'Clear',
  town: 'Town',
  forest: 'Forest',
  swamp: 'Swamp',
  rubble: 'Rubble',
  water: 'Water',
} as Record<HexTerrain, string>;

export const printouts: Partial<Record<Printout, string>> = {
  units: 'Record sheets, with no secrets',
  reference: 'A reference: tables, units and rules',
};

/** Nothing, for a field that was left empty. */
export const typed = (text: string): string | undefined => text.trim() || undefined;

/** "Blue’s", "Raiders’". */
export const whose = (name: string): string => `${name}’${name.endsWith('s') ? '' : 's'}`;
