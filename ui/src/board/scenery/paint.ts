import type { Ground } from '../../api/wire';
import type { Point } from '../hexes';
import type { Chance } from './drawing';

/** A piece of terrain, as its painter needs it. */
export interface Model {
  /** Its outline. */
  ring: Point[];
  /** Its middle line and width, if it is long and thin. */
  spine?: Point[];
  width: number;
  /** The middle of a building's front wall. */
  door?: Point;
  ruined?: boolean;
  ground: Ground;
  /** Its place among the pieces of its kind. */
  nth: number;
  chance: Chance;
}

/** One path. Every piece of a kind gets its first coat before any gets its second, so that two roads join. */
export interface Coat {
  d: string;
  fill: string;
  stroke?: string;
  'stroke-width'?: number;
  'stroke-dasharray'?: string;
  'stroke-linecap'?: 'butt';
  transform?: string;
  /** It shows only within this: the piece's first coat, or any water. */
  within?: 'piece' | 'water';
}

export type Painter = (model: Model) => Coat[];

export const fill = (d: string, colour: string): Coat => ({ d, fill: colour });

export const stroke = (d: string, colour: string, width: number, dashes?: string): Coat => ({
  d,
  fill: 'none',
  stroke: colour,
  'stroke-width': width,
  'stroke-dasharray': dashes,
});

export const square = (coat: Coat): Coat => ({ ...coat, 'stroke-linecap': 'butt' });
export const inside = (coat: Coat): Coat => ({ ...coat, within: 'piece' });

export const SHADOW = '#141c0c59';

/** The lamp is to the north-west. */
export const cast = (coat: Coat, height: number): Coat => ({
  ...coat,
  transform: `translate(${height * 0.8} ${height})`,
});
