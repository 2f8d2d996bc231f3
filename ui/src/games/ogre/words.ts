import type { HexTerrain } from '../../api/wire';

export const terrains = {
  clear: 'Clear',
  town: 'Town',
  forest: 'Forest',
  swamp: 'Swamp',
  rubble: 'Rubble',
  water: 'Water',
} as Record<HexTerrain, string>;

/** Nothing, for a field that was left empty. */
export const typed = (text: string): string | undefined => text.trim() || undefined;

/** "Blue’s", "Raiders’". */
export const whose = (name: string): string => `${name}’${name.endsWith('s') ? '' : 's'}`;
