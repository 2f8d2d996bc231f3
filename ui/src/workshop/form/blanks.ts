import type { Field } from '../../api/wire';
import { isNested, type Json } from '../../battle/unchanged';
import { unusedId } from '../../parts/names';
import { copyOf } from '../catalogue';
import { canName, type Form, type Place } from './form.svelte';

/** What a field starts as when it is added or switched on. */
export function blankOf(form: Form, field: Field, fresh = field.fresh): unknown {
  const { input, usual } = field;
  const given = fresh ?? usual ?? undefined;
  if (input.type === 'group') {
    const seed = isNested(fresh) ? fresh : {};
    const isLeftOut = (it: Field): boolean => it.none !== undefined && (it.usual ?? null) === null;
    const of = (it: Field): unknown =>
      isLeftOut(it) && !seed[it.key] ? emptyOf(it) : blankOf(form, it, seed[it.key] ?? it.fresh);
    return Object.fromEntries(input.fields.map((it) => [it.key, of(it)]));
  }
  if (input.type === 'reference') {
    const names = form.namesOf(input.to)?.map(([id]) => id) ?? [];
    return given || (input.to === 'units' && names.includes('us') ? 'us' : names[0]) || '';
  }
  if (input.type === 'list' && !(Array.isArray(given) && given.length >= input.least))
    return Array.from({ length: input.item.input.type === 'text' ? 0 : input.least }, () =>
      blankOf(form, input.item),
    );
  if (given !== undefined) return copyOf(given);
  switch (input.type) {
    case 'toggle':
      return false;
    case 'number':
      return Math.min(Math.max(input.least, field.none ? 1 : 0), input.most);
    case 'numbers':
      return [input.least];
    case 'choice':
      return Object.keys(input.options)[0];
    case 'formula':
      return '1';
    case 'either':
      return input.cases[0] && caseOf(form, input.cases[0]);
    case 'text':
      return input.format === 'amount' ? '1' : '';
    default:
      return {};
  }
}

const emptyOf = ({ input }: Field): unknown =>
  input.type === 'list' && input.labels.length === 0 ? [] : null;

export function caseOf(form: Form, kind: Field): unknown {
  return kind.input.type === 'nothing' ? kind.key : blankOf(form, kind);
}

/** Whether all that a case must name can be had in this kind of draft. */
export function isOffered(form: Form, field: Field): boolean {
  return field.input.type === 'group'
    ? field.input.fields.every((it) => isOffered(form, it))
    : canName(form, field);
}

/** An id for the file, which no formula could take for another word. */
export function idFor(name: string, list: Place, own?: string): string {
  const word = name
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu)
    ?.join('_')
    .replace(/^(not_|\d)/, 'the_$1')
    .slice(0, 30);
  const names = Object.values(list.form.source.vocabulary.names).flat();
  const siblings = list.children.map((it) => (it.value as Json).id ?? it.key) as string[];
  const taken = [...names.filter(([, called]) => called !== name).map(([id]) => id), ...siblings];
  return unusedId(
    word || 'item',
    [...taken, ...Object.keys(list.form.source.file)].filter((id) => id !== own),
  );
}
