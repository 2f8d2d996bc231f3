// What stands up from the table and is not a building.
import type { Ground } from '../../api/wire';
import type { Point } from '../hexes';
import { along, clump, jog, line, ragged, scatter, star, type Chance } from './drawing';
import { cast, fill, SHADOW, square, stroke, type Coat, type Painter } from './paint';

/** From the shade to the light. */
type Leaves = [string, string, string];
type Crown = (centre: Point, r: number, chance: Chance) => string;

const broadleaf: Crown = (centre, r, chance) => clump(centre, r, 8, chance);
const greens: Leaves[] = [
  ['#27492a', '#38643a', '#4f7f47'],
  ['#335a2b', '#4b7a38', '#6c9a48'],
  ['#45652b', '#66883a', '#8fab51'],
];
const forests: Record<Ground, { floor: string; crown: Crown; leaves: Leaves[] }> = {
  grass: { floor: '#587339', crown: broadleaf, leaves: greens },
  paving: { floor: '#66803f', crown: broadleaf, leaves: greens },
  sand: { floor: '#a39a55', crown: (at, r, chance) => star(at, r * 1.1, 8, 0.32, chance), leaves: greens },
  snow: {
    floor: '#b9cad0',
    crown: (at, r, chance) => star(at, r, 10, 0.68, chance),
    leaves: [
      ['#1f4034', '#35604c', '#e9f2f5'],
      ['#2a4d3a', '#4a7358', '#fff'],
    ],
  },
};

function crowns(places: Point[], size: number, crown: Crown, leaves: Leaves, chance: Chance): Coat[] {
  const sized = places.map((at) => [at, size * (0.8 + chance() * 0.4)] as const);
  const tier = (share: number): string =>
    sized
      .map(([[x, y], r]) => crown([x - r * (1 - share) * 0.3, y - r * (1 - share) * 0.36], r * share, chance))
      .join('');
  const whole = tier(1);
  return [
    cast(fill(whole, SHADOW), size * 0.28),
    fill(whole, leaves[0]),
    fill(tier(0.78), leaves[1]),
    fill(tier(0.42), leaves[2]),
  ];
}

export const wood: Painter = ({ ring, ground, chance }) => {
  const { floor, crown, leaves } = forests[ground];
  const d = ragged(ring, 0.5, 0.06, chance);
  const trees = scatter(ring, 0.58, chance).map((at) => [at, Math.floor(chance() * leaves.length)] as const);
  const ofKind = (kind: number): Point[] => trees.filter((tree) => tree[1] === kind).map(([at]) => at);
  return [
    stroke(d, `${floor}77`, 0.18),
    fill(d, floor),
    ...leaves.flatMap((colours, kind) => crowns(ofKind(kind), 0.36, crown, colours, chance)),
  ];
};

export const hedge: Painter = ({ ring, spine, width, chance }) => {
  const size = Math.min(0.26, Math.max(0.16, width * 0.6));
  const bushes = spine
    ? along(spine, size * 1.1).map((at) => jog(at, 0.03, chance))
    : scatter(ring, 0.24, chance);
  return crowns(bushes, size, (at, r) => clump(at, r, 6, chance), ['#24421f', '#3a6230', '#5d8840'], chance);
};

export const wall: Painter = ({ ring, spine, width }) => {
  const d = line(spine ?? [...ring, ...ring.slice(0, 1)]);
  const thick = spine ? Math.min(0.3, Math.max(0.16, width)) : 0.2;
  return [
    cast(stroke(d, SHADOW, thick), 0.08),
    stroke(d, '#55514a', thick),
    square(stroke(d, '#b5af9f', thick - 0.06, '.2 .03 .13 .03 .26 .03')),
    square(stroke(d, '#d8d3c4', thick - 0.06, '.2 .48 0 .23 .13 .32')),
  ];
};

export const smoke: Painter = ({ ring, chance }) => {
  const puffs = (gap: number, r: number): string =>
    scatter(ring, gap, chance)
      .map((at) => clump(at, r * (0.8 + chance() * 0.4), 7, chance))
      .join('');
  const bank = puffs(0.45, 0.46);
  return [
    cast(fill(bank, '#141c0c33'), 0.14),
    stroke(bank, '#d5d6d240', 0.22),
    fill(bank, '#c4c5c1b8'),
    fill(puffs(0.55, 0.36), '#e2e2de90'),
    fill(puffs(0.65, 0.24), '#f8f8f470'),
  ];
};
