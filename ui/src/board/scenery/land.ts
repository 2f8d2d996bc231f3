// What lies flat, or nearly.
import type { Ground } from '../../api/wire';
import {
  apart,
  bearing,
  beside,
  bounds,
  disc,
  edges,
  line,
  middle,
  polygon,
  ragged,
  scatter,
  slab,
  times,
  towards,
} from './drawing';
import { cast, fill, inside, SHADOW, square, stroke, type Painter } from './paint';

const slopes: Record<Ground, [string, string, string]> = {
  grass: ['#93a355', '#adb869', '#c6ca83'],
  paving: ['#93a355', '#adb869', '#c6ca83'],
  sand: ['#c9a263', '#dcb97c', '#ecd29b'],
  snow: ['#c5d5e2', '#dde8f0', '#fafcfe'],
};

/** In steps, like a hill cut from foam. */
export const hill: Painter = ({ ring, ground, chance }) => {
  const d = ragged(ring, 1.5, 0.14, chance);
  const [[left, top], [right, bottom]] = bounds(ring);
  const tread = Math.min(0.9, Math.min(right - left, bottom - top) / 3.6);
  const [foot, side, crest] = slopes[ground];
  return [
    fill(d, crest),
    cast(fill(d, SHADOW), 0.11),
    fill(d, crest),
    ...[
      stroke(d, '#5c4a2266', 2 * tread + 0.06),
      stroke(d, side, 2 * tread),
      stroke(d, '#5c4a2277', tread + 0.06),
      stroke(d, foot, tread),
      square(stroke(d, '#4a3c1c55', tread * 0.6, '.025 .11')),
    ].map(inside),
    stroke(d, '#5c4a22aa', 0.035),
  ];
};

const crops = [
  ['#d3b962', '#bd9e48', '#e8d486'],
  ['#a9b457', '#879641', '#c9d07a'],
  ['#8a6f47', '#765b38', '#8aa552'],
] as const;

export const field: Painter = ({ ring, ground, nth, chance }) => {
  const d = ragged(ring, 0.35, 0.025, chance);
  const [soil, furrow, crop] =
    ground === 'snow' ? ['#dfe4e6', '#a59c8c', '#fff'] : (crops[nth % crops.length] ?? crops[0]);
  const [longest] = edges(ring).toSorted((a, b) => apart(...b) - apart(...a));
  const [angle, span] = [longest ? bearing(...longest) : 0, apart(...bounds(ring))];
  const count = Math.min(300, Math.ceil(span / 0.22));
  const rows = (shift: number): string =>
    times(count, (row) => {
      const centre = towards(middle(ring), angle + Math.PI / 2, ((row + shift) / count - 0.5) * span);
      return line([towards(centre, angle, -span / 2 - chance()), towards(centre, angle, span / 2)]);
    }).join('');
  return [
    fill(d, soil),
    inside(stroke(rows(0), furrow, 0.06)),
    inside(stroke(rows(0.5), crop, 0.085, '.03 .11 .07 .12 .01 .1')),
    stroke(d, '#5d4a2699', 0.06),
  ];
};

export const water: Painter = ({ ring, ground, chance }) => {
  const d = ragged(ring, 0.6, 0.08, chance);
  const ripples = scatter(ring, 0.55, chance).map((at) => `${line([at])}m-.14 0q.07-.06 .14 0t.14 0`);
  return [
    fill(d, 'none'),
    stroke(d, '#3d3a1e40', 0.34),
    stroke(d, ground === 'snow' ? '#f4f8fb' : '#cdbd8a', 0.26),
    stroke(d, '#9cc8c6', 0.12),
    fill(d, '#4f93ac'),
    inside(stroke(d, '#9cc8c655', 0.3)),
    inside(stroke(ripples.join(''), '#d9f0f299', 0.028)),
  ];
};

const surfaces: Record<Ground, [string, string]> = {
  grass: ['#d8c497', '#a88f5f'],
  sand: ['#b99a6c', '#8f7248'],
  snow: ['#bdb7ab', '#8a8274'],
  paving: ['#85817a', '#625f59'],
};

export const road: Painter = ({ ring, spine, width, ground, chance }) => {
  const d = polygon(ring);
  const [surface, rut] = surfaces[ground];
  const paved = ground === 'paving';
  const ruts = spine && !paved ? [-0.2, 0.2].map((side) => line(beside(spine, side * width))) : [];
  const stones = scatter(ring, paved ? 0.2 : 0.35, chance).map((at) => disc(at, 0.015 + chance() * 0.03));
  return [
    stroke(paved ? d : ragged(ring, 0.3, 0.04, chance), paved ? '#d6d2c6' : `${rut}99`, 0.14),
    { ...cast(stroke(d, SHADOW, 0.2), 0.08), within: 'water' },
    // Over water it has parapets.
    { ...stroke(d, '#57534a', 0.26), within: 'water' },
    { ...square(stroke(d, '#cfc9b8', 0.19, '.22 .03')), within: 'water' },
    fill(d, surface),
    square(stroke(ruts.join(''), `${rut}88`, width * 0.11, '1.7 .12 .8 .2 2.6 .1')),
    fill(stones.join(''), `${rut}88`),
  ];
};

export const rubble: Painter = ({ ring, chance }) => {
  const d = ragged(ring, 0.4, 0.09, chance);
  const heaps = ['#7a756b', '#a8604a', '#d9d3c3'].flatMap((colour) => {
    const blocks = scatter(ring, 0.3, chance)
      .map((at) => polygon(slab(at, chance() * 7, 0.08 + chance() * 0.17, 0.06 + chance() * 0.07)))
      .join('');
    return [cast(fill(blocks, SHADOW), 0.03), fill(blocks, colour)];
  });
  const beams = scatter(ring, 0.9, chance).map((at) => polygon(slab(at, chance() * 7, 0.55, 0.05)));
  return [stroke(d, '#8f887866', 0.18), fill(d, '#a09887'), ...heaps, fill(beams.join(''), '#4a3626')];
};
