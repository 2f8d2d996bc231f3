import type { DiceMode, Difficulty, Measure, Paper, RuleSetId } from '../api/wire';
import { recall, remember } from './storage';

/** What belongs to this device and not to a battle. */
export interface Preferences {
  theme: 'auto' | 'light' | 'dark';
  text: 'normal' | 'large' | 'huge';
  /** As last chosen, for the next battle. */
  dice: DiceMode;
  measure?: Measure;
  map?: boolean;
  difficulty?: Difficulty;
  ruleSet?: RuleSetId;
  paper: Paper;
}

const KEY = 'adjutant.preferences';

export const preferences: Preferences = $state({
  theme: 'auto',
  text: 'normal',
  dice: 'app',
  paper: 'a4',
  ...recall<Partial<Preferences>>(KEY),
});

export function prefer(change: Partial<Preferences>): void {
  Object.assign(preferences, change);
  remember(KEY, preferences);
}
