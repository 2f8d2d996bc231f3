import { createContext } from 'svelte';
import type { Catalogue } from '../api/wire';

export const [useCatalogue, provideCatalogue] = createContext<Catalogue>();

/** Of something in a draft, or of something that is about to be. */
export function copyOf<T>(value: T): T {
  return JSON.parse(JSON.stringify(value)) as T;
}
