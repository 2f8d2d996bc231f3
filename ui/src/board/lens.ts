import { createContext } from 'svelte';

/** How the board is being looked at. */
export interface Lens {
  /** The length on the table of one unit of whatever keeps its size and stands upright, such as a label. */
  readonly pixel: number;
  /** Quarter turns clockwise. */
  readonly turn: number;
}

export const [useLens, provideLens] = createContext<Lens>();
