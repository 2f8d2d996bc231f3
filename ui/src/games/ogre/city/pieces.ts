import type { Colour, OgreView } from '../../../api/wire';

export interface Piece {
  name: string;
  mark: string;
  colour: Colour;
}

/** The counters that a plan draws in a hex. */
export function piecesIn({ units, sides }: OgreView, hex: string): Piece[] {
  return units
    .filter((it) => it.fate === null && it.hex === hex && it.aboard === null)
    .filter((it) => it.record?.class !== 'building')
    .map(({ full_name, number, side }) => ({
      name: full_name,
      mark: String(number),
      colour: sides[side]?.colour ?? 'grey',
    }));
}
