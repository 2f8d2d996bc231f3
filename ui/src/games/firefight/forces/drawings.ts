// What every little figure is made of, each 20 by 28. Not `<use>`, which makes a tree of its own for every figure.
import type { FigureFate, Health, VehicleKind, WeaponIcon } from '../../../api/wire';

/** Moves a drawing to the right. So none here may have an absolute command but M, L, H and V, or leave out an L. */
export const shifted = (d: string, by: number): string =>
  d.replace(/([MLH])(\d*\.?\d+)/g, (_, command: string, x: string) => `${command}${Number(x) + by} `);

export const bodies: Record<Health, string> = {
  fit: 'M4.3 5.7a3.7 3.9 0 017.4 0l1 .7h-2.2a2.5 2.5 0 01-5 0H3.5zM5.6 9.3h4.2l1.5 2 .1 6 1.7 4.2.2 4.5h1.5v1.5h-4l-.5-5.3L8 18.8l-1.5 3.9-1.4 3.3h1v1.5H2l1.8-5.9 1-4.6-1.9-.7-.1-5z',
  wounded:
    'M6.3 14.4a3.5 3.7 0 016.8 1.7l.7.9-2-.5a2.4 2.4 0 01-4.6-1.2l-1.8-.5zM5.5 17.8l3.7 1-.4 4.2 3.9-2 4.3 5h1.8v1.5h-3.6l-3-3.4-3.7 3.4H2.6l-.2-4.7zM12.5 3h3v3h3v3h-3v3h-3V9h-3V6h3z',
  dead: 'M8.8 12h2.4v3.6h3.6V18h-3.6v6.6c2.5.2 4.5 1.2 5.8 2.9H3c1.3-1.7 3.3-2.7 5.8-2.9V18H5.2v-2.4h3.6z',
};

export const star = 'M16 0l1.2 2.5 2.7.4-2 1.9.5 2.7L16 6.2l-2.4 1.3.5-2.7-2-1.9 2.7-.4z';

export const cross = 'M15 .5h2.4V3H20v2.4h-2.6V8H15V5.4h-2.6V3H15z';

/** A wounded figure on a stretcher, and one left lying. */
export const fates: Record<FigureFate, string> = {
  evacuated:
    'M1 19h18v2.2H1zM3 21h1.8v3H3zM15.2 21H17v3h-1.8zM4.6 14a2.2 2.2 0 110 4.4 2.2 2.2 0 010-4.4zM7.4 15H17v3.4H7.4zM5 6h6V3l6 4.5-6 4.5V9H5z',
  left_behind:
    'M3.6 21.6a2.8 2.8 0 110 5.6 2.8 2.8 0 010-5.6zM7 22.5h6l6 2.5v2.5H7zM8.6 5h2.8l-.4 9H9zM8.6 15.6h2.8v2.8H8.6z',
};

export const inPlainClothes =
  'M10 2.6a2.9 2.9 0 100 5.8 2.9 2.9 0 000-5.8zM7 9.3h6l1.7 1.6.8 7.6h-1.6l-.9-5.5v14.5h-2.4L10 19l-.6 8.5H7V13l-.9 5.5H4.5l.8-7.6z';

export const weapons: Record<WeaponIcon, { d: string; width: number }> = {
  rifle: { d: 'M6 15.5l12.5-6', width: 1.4 },
  blade: { d: 'M11.5 16L18 4.5M11.3 12.7l3.6 2', width: 1.5 },
  musket: { d: 'M15.5 26.5V7M15.5 14L11 13', width: 1.3 },
  smg: { d: 'M8 13.5h8.5M14 13.5v3.5', width: 1.9 },
  lmg: { d: 'M5 14h14M5 15h9.5v2.5h-1.5V15M18 14l-1 4.5M18 14l1 4.5', width: 1.6 },
  hmg: { d: 'M8 16h11.5M9 17.3h7M15 17l-1 10M15 17l4 10', width: 1.9 },
  sniper: { d: 'M8 11h11.7M12.5 8.7h3.5', width: 1.3 },
  rocket: { d: 'M1.5 11l17-2.2', width: 3 },
  mortar: { d: 'M14 26l3.7-11M15 26l3.7-11M17.5 19l1.8 8', width: 1.5 },
  gun: { d: 'M11 20l8-3.5M11 21l8-3.5M15.5 20.5a3.2 3.2 0 100 6.4 3.2 3.2 0 000-6.4z', width: 1.5 },
};

/** Each 60 by 28. */
export const vehicles: Record<
  VehicleKind,
  { body: string; gun: string; wheels: number[]; track?: string; lines?: string }
> = {
  truck: { body: 'M3 13h27v-6h9l6 7h5v8H3z', gun: 'M15 13V7M11 6.5h14', wheels: [11, 41] },
  carrier: {
    body: 'M5 9h31l13 8-2 3H4z',
    gun: 'M22 9V5M18 4.5h16',
    wheels: [11, 19, 27, 35, 43],
    track: 'M9 19h35a4 4 0 010 8H9a4 4 0 010-8z',
  },
  helicopter: {
    body: 'M2 6h3l3 5 19-1 3-4h11c8 1 13 6 13 11 0 3-3 4-7 4H30l-5-6-20-1z',
    gun: 'M38 16h-9',
    wheels: [],
    lines: 'M14 2.5h44M36 2.5v4M33 21v5M45 21v5M27 26h23l3-2',
  },
  tank: {
    body: 'M3 14h11l3-8h15l4 8h9l6 5H2z',
    gun: 'M33 9.5h24',
    wheels: [9, 17, 25, 33, 41],
    track: 'M7 19h37a4 4 0 010 8H7a4 4 0 010-8z',
  },
};
