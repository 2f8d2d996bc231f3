import { call } from '../api/client';
import type { Catalogue } from '../api/wire';
import { written } from './autosave.svelte';

export { default as Workshop } from './Workshop.svelte';

export async function loadCatalogue(): Promise<Catalogue> {
  await written();
  return call('catalogue', { type: 'catalogue' });
}
