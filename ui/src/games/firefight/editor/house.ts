/** The firefight's parts of the form for rules, weapons and cards, which scenarios, rule sets and rosters share. */
import type { Card, UnitSpec, Weapon } from '../../../api/wire';
import type { Json } from '../../../battle/unchanged';
import { count, uniqueId } from '../../../parts/names';
import { signed } from '../../../parts/numbers';
import type { Parts, Place } from '../../../workshop/form/form.svelte';
import Unfolded from '../../../workshop/form/Unfolded.svelte';
import Copies from './Copies.svelte';
import Deck from './Deck.svelte';
import Effects from './Effects.svelte';
import Qualities from './Qualities.svelte';
import Rules from './Rules.svelte';
import WeaponEmblem from './WeaponEmblem.svelte';

function weaponDetail({ value }: Place): string {
  const { dice, modifier, penetration, range } = value as Weapon;
  const facts = [
    modifier && signed(modifier),
    penetration && `penetration ${penetration}`,
    range && count(range, 'step'),
  ];
  return [count(dice, 'die', 'dice'), ...facts].filter(Boolean).join(', ');
}

function stillUsed({ key: id, form }: Place): string | undefined {
  const file = form.source.file as {
    weapons: Record<string, Weapon>;
    units?: UnitSpec[];
    sides?: { units: UnitSpec[] }[];
  };
  const carries = ({ figures, vehicle }: UnitSpec): boolean =>
    figures.some((it) => it.weapon === id) || !!vehicle?.weapons.includes(id);
  const units = file.units ?? file.sides?.flatMap((side) => side.units);
  const user = units?.find(carries) ?? Object.values(file.weapons).find(({ loads }) => loads.includes(id));
  return user && `${user.name} still uses it.`;
}

const eachTest = <Part>(path: string, part: Part): Record<string, Part> =>
  Object.fromEntries(['shooting', 'save', 'damage'].map((test) => [`rules.${test}.${path}`, part]));

/** Twice as far, and harder. */
function nextBand({ up_to, need }: Json): Json {
  const twice = (number: unknown): number => 2 * Number(number);
  const farther =
    typeof up_to === 'string' ? up_to.replace(/^[\d.]+/, (it) => String(twice(it))) : twice(up_to);
  return { up_to: farther, need: Number(need) + 1 };
}

export const houseParts: Parts = {
  chapters: ['rules', 'weapons', 'cards'],
  views: {
    rules: Rules,
    'rules.qualities': Qualities,
    ...eachTest('need', Unfolded),
    cards: Deck,
    'cards.*.effects': Effects,
  },
  items: {
    ...eachTest('need.bands', { next: nextBand }),
    'rules.qualities': { next: (last) => ({ ...last, name: '' }) },
    weapons: {
      detail: weaponDetail,
      emblem: WeaponEmblem,
      newId: () => uniqueId('weapon'),
      objection: stillUsed,
    },
    cards: {
      detail: ({ value }) => ((value as Card).copies === 0 ? 'left out' : undefined),
      aside: Copies,
      add: 'Write a card',
      newId: () => uniqueId('card'),
    },
  },
};
