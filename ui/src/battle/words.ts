import type { DiceMode } from '../api/wire';

export const diceModes: Record<DiceMode, string> = {
  app: 'App rolls',
  faces: 'Real: faces',
  totals: 'Real: totals',
};
