import type { DiceMode, Measure, Paper } from '../api/wire';

/** What belongs to this device and not to a battle. */
export interface Preferences {
  theme: 'auto' | 'light' | 'dark';
  text: 'normal' | 'large' | 'huge';
  /** As last chosen, for the next battle. */
  dice: DiceMode;
  measure?: Measure;
  ruleSet?: number;
  paper: Paper;
}

const KEY = 'adjutant.preferences';

function stored(): Partial<Preferences> {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? '{}') as Partial<Preferences>;
  } catch {
    return {};
  }
}

export const preferences: Preferences = $state({
  theme: 'auto',
  text: 'normal',
  dice: 'app',
  paper: 'a4',
  ...stored(),
});

export function prefer(change: Partial<Preferences>): void {
  Object.assign(preferences, change);
  try {
    localStorage.setItem(KEY, JSON.stringify(preferences));
  } catch {
    // With storage blocked, the choice lasts until the page closes.
  }
}
