import type { Screens } from '../registry';
import type { Firefight } from './play.svelte';
import picture from './Picture.svelte';

export default {
  battle: () => import('./Seated.svelte'),
  setup: () => import('./setup/Setup.svelte'),
  editor: () => import('../../workshop/scenarios/ScenarioEditor.svelte'),
  picture,
  hasReport: true,
  isUmpired: false,
} satisfies Screens<Firefight>;
