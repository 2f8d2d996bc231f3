import type { Screens } from '../registry';
import type { Firefight } from './play.svelte';
import picture from './Picture.svelte';

export default {
  battle: () => import('./Seated.svelte'),
  setup: () => import('./setup/Setup.svelte'),
  editor: { title: 'Firefight', parts: () => import('./editor/parts') },
  picture,
  hasReport: true,
  replayMap: () => import('./map/ReplayMap.svelte'),
  isUmpired: false,
} satisfies Screens<Firefight>;
