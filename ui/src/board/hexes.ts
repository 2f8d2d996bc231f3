export type Point = [number, number];

/** Left, top, width and height. */
export type Extent = [number, number, number, number];

/** Hexes are flat-topped. A side is this long, since browsers space tiny text badly. */
export const SIDE = 100;
export const COLUMN = 1.5 * SIDE;
export const ROW = 173.2;
const MARGIN = 4;

export interface Cell {
  id: string;
  centre: Point;
  fill: string;
  /** What a screen reader says of it. */
  words?: string;
}

export const centreOf = (column: number, row: number): Point => [column * COLUMN, row * ROW];

/** A hex, as a path. */
export function outline([x, y]: Point = [0, 0]): string {
  return `M${x - SIDE} ${y}l${SIDE / 2} ${-ROW / 2}h${SIDE}l${SIDE / 2} ${ROW / 2} ${-SIDE / 2} ${ROW / 2}h${-SIDE}z`;
}

export const HEX = outline();

export function extentOf(cells: Cell[]): Extent {
  const span = (axis: 0 | 1, reach: number): Point => {
    const all = cells.map(({ centre }) => centre[axis]);
    return [Math.min(...all) - reach, Math.max(...all) - Math.min(...all) + 2 * reach];
  };
  const [[left, width], [top, height]] = [span(0, SIDE + MARGIN), span(1, ROW / 2 + MARGIN)];
  return [left, top, width, height];
}
