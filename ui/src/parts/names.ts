import { limits } from '../api/wire';

/** "Barn", or "Barn 2" if there is one. The next after "Barn 2" is "Barn 3". */
export function unusedName(name: string, taken: string[]): string {
  const stem = name.replace(/ \d{1,4}$/, '').slice(0, limits.name - ' 10000'.length);
  let [candidate, number] = [name, Number(/ (\d{1,4})$/.exec(name)?.[1] ?? 1)];
  while (taken.includes(candidate)) candidate = `${stem} ${++number}`;
  return candidate;
}

/** A word by which a scenario's file can name something: "card", or "card_2" if there is one. */
export function unusedId(word: string, taken: string[]): string {
  let [candidate, number] = [word, 1];
  while (taken.includes(candidate)) candidate = `${word}_${++number}`;
  return candidate;
}

const english = new Intl.PluralRules('en');

/** "unit" or "units", to follow that number. */
export function plural(number: number, one: string, many = `${one}s`): string {
  return english.select(number) === 'one' ? one : many;
}

/** "1 unit", "3 units". */
export function count(number: number, one: string, many?: string): string {
  return `${number} ${plural(number, one, many)}`;
}

const lists = new Intl.ListFormat('en-GB');

/** "Blue, Red and Green". */
export const listOf = (items: string[]): string => lists.format(items);

/** For what may meet others of its kind from another roster or rule set, which must not be taken for it. */
export function uniqueId(word: string): string {
  return `${word}_${Math.floor(Math.random() * 36 ** 5).toString(36)}`;
}
