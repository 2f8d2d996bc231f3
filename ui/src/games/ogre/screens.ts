import type { Screens } from '../registry';
import type { Ogre } from './play.svelte';
import picture from './Picture.svelte';

export default {
  battle: () => import('./Seated.svelte'),
  setup: () => import('./Setup.svelte'),
  editor: { title: 'Ogre', parts: () => import('./editor/parts') },
  picture,
  shelf: { title: 'Play Ogre', note: 'An unofficial aid for your own copy of Steve Jackson Games’ Ogre.' },
  hasReport: true,
  isUmpired: false,
} satisfies Screens<Ogre>;
