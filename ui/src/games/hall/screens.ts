import type { Component } from 'svelte';
import type { Screens } from '../registry';
import type { HallGame } from './hall.svelte';
import picture from './Picture.svelte';

export default {
  battle: () => import('./Door.svelte'),
  setup: () => import('./Setup.svelte'),
  picture: picture as Component,
  shelf: { title: 'Umpire a hall', note: 'One laptop, a projector and the players’ phones.' },
  hasReport: false,
  isUmpired: true,
} satisfies Screens<HallGame>;
