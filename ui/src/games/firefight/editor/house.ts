/** The firefight's parts of the form for rules, weapons and cards, which scenarios, rule sets and rosters share. */
import type { Card, UnitSpec, Weapon } from '../../../api/wire';
import { count, uniqueId } from '../../../parts/names';
import { signed } from '../../../parts/numbers';
import type { Parts, Place } from '../../../workshop/form/form.svelte';
import Copies from './Copies.svelte';
import Deck from './Deck.svelte';
import Effects from './Effects.svelte';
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

export const houseParts: Parts = {
  chapters: ['rules', 'weapons', 'cards'],
  views: { rules: Rules, cards: Deck, 'cards.*.effects': Effects },
  items: {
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
