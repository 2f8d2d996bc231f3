/** What a folded part of a form says of itself. */
import type { Field } from '../../api/wire';
import { isNested } from '../../battle/unchanged';
import { count } from '../../parts/names';
import { isSame } from '../../parts/options';
import type { Form, Place } from './form.svelte';

const MOST_FACTS = 4;

export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
const lower = (text: string): string => text.charAt(0).toLowerCase() + text.slice(1);
export const withArticle = (noun: string): string => `${/^[aeio]/.test(noun) ? 'an' : 'a'} ${noun}`;

/** "3 levels of victory". */
export function counted(number: number, noun: string): string {
  const [, head = noun, tail = ''] = /^(.*?)( (?:of|to) .*)$/.exec(noun) ?? [];
  return count(number, noun, head.replace(/s$/, 'se').replace(/([^aeo])y$/, '$1ie') + `s${tail}`);
}

/** Each value that a choice or a reference can have, and its label. */
export function optionsOf(form: Form, { input }: Field): [string, string][] {
  if (input.type === 'choice') return Object.entries(input.options);
  if (input.type !== 'reference') return [];
  const names = [...(form.namesOf(input.to) ?? []), ...Object.entries(input.also)];
  return names.map(([id, name]) => [id, capital(name)]);
}

/** A plain value, as a player knows it. */
export function said(form: Form, field: Field, value: unknown): string {
  const { input } = field;
  if (value === null || (Array.isArray(value) && value.length === 0)) return lower(field.none ?? 'none');
  if (Array.isArray(value))
    return value.map((it) => said(form, input.type === 'list' ? input.item : field, it)).join(', ');
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (input.type === 'number' && input.distance && typeof value === 'number') return count(value, 'step');
  const text = String(value);
  const options = new Map(optionsOf(form, field));
  const name = (id: string): string =>
    options.get(id) ?? (options.has(id.slice(4)) ? `not ${lower(options.get(id.slice(4)) ?? '')}` : id);
  if (input.type === 'reference' && input.several) return text.trim().split(/\s+/).map(name).join(', ');
  if (input.type === 'formula' && input.condition && text === '1') return 'always';
  return options.get(text) ?? form.source.vocabulary.readings[text] ?? text;
}

export function titleOf(item: Place): string {
  const text = (key: string): string | undefined => {
    const place = item.at(key);
    return place && typeof place.value === 'string'
      ? said(item.form, place.field, place.value).trim()
      : undefined;
  };
  const number = (item.parent?.children.findIndex(({ key }) => key === item.key) ?? 0) + 1;
  const id = item.parent?.field.input.type === 'table' && item.key;
  const title = ['name', 'type', 'label', 'kind', 'text'].map(text).find(Boolean);
  return title ?? (id || `${capital(item.field.label)} ${number}`);
}

function facts(place: Place): string[] {
  const { form, field, value } = place;
  const { input, label } = field;
  if (value === null || isSame(value, field.usual) || !place.applies) return [];
  switch (input.type) {
    case 'toggle':
      return value ? [label] : [];
    case 'choice':
      return [said(form, field, value)];
    case 'number':
    case 'numbers':
    case 'reference':
    case 'formula':
      return [`${label}: ${said(form, field, value)}`];
    case 'either':
      return [place.case?.label ?? ''];
    case 'list':
    case 'table': {
      const items = place.children;
      if (items.length === 0) return [];
      if (input.item.input.type === 'either') return items.flatMap(facts);
      if (input.item.input.type === 'text' && input.item.input.format === 'hex')
        return [count(items.length, 'hex', 'hexes')];
      if (input.item.label === 'item') return [`${label}: ${said(form, field, value)}`];
      return [counted(items.length, input.item.label)];
    }
    case 'group':
      return place.children.flatMap(facts);
    case 'changes':
      return Object.keys(value as object).map((key) => form.root.at(key)?.field.label ?? '');
    default:
      return [];
  }
}

/** The first few things in which it is not as usual. */
export function summaryOf(places: Place[], title?: string): string {
  const all = places.filter((it) => said(it.form, it.field, it.value) !== title).flatMap(facts);
  return [...new Set(all)].slice(0, MOST_FACTS).join(' · ');
}

/** How many of its figures differ from the standard. An item that is added or removed is one. */
export function changesIn(place: Place): number {
  const { standard, value, field } = place;
  if (standard === undefined || isSame(value, standard)) return 0;
  if (!isNested(standard) || !isNested(value) || !(place.isCollection || field.input.type === 'group'))
    return 1;
  const each = place.children.map((it) =>
    it.standard === undefined ? Number(place.isCollection) : changesIn(it),
  );
  const sum = each.reduce((a, b) => a + b, 0);
  return place.isCollection ? Math.max(sum, 1) : sum;
}

export function changesNote(places: Place[]): string | undefined {
  const changed = places.reduce((sum, place) => sum + changesIn(place), 0);
  return changed > 0 ? `${changed} changed` : undefined;
}

export const hasStandard = ({ standard }: Place): boolean =>
  isNested(standard) && Object.keys(standard).length > 0;

/** What has changed, where the standard has something to say. Otherwise what is there. */
export function noteOf(places: Place[]): string | undefined {
  if (places.some((it) => hasStandard(it) || (it.standard !== undefined && !it.isCollection)))
    return changesNote(places);
  const named = places
    .filter((it) => it.isCollection)
    .flatMap((it) => it.children.filter((item) => item.at('name')));
  return named.map(titleOf).join(', ') || summaryOf(places) || undefined;
}
