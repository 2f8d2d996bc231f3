import type { Screens } from '../registry';
import type { TrackerGame } from './tracker/game';
import picture from '../firefight/Picture.svelte';

export default {
  battle: () => import('./tracker/Tracker.svelte'),
  setup: () => import('../firefight/setup/Setup.svelte'),
  picture,
  hasReport: false,
  isUmpired: false,
} satisfies Screens<TrackerGame>;
