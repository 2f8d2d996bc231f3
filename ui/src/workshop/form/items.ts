/** Adding, moving and removing the items of a list or a table. */
import type { Json } from '../../battle/unchanged';
import { unusedName } from '../../parts/names';
import { notices } from '../../shell/notices.svelte';
import { offerUndo } from '../autosave.svelte';
import { copyOf } from '../catalogue';
import { blankOf, idFor } from './blanks';
import type { ItemParts, Place } from './form.svelte';
import { capital, titleOf } from './summaries';

export const partsOf = (list: Place): ItemParts => list.form.source.parts.items?.[list.pattern] ?? {};

export function isFull(list: Place): boolean {
  const { input } = list.field;
  return 'most' in input && list.children.length >= input.most;
}

/** At the end: a blank one, or one like `model`. */
export function addItem(list: Place, model?: Json): void {
  const { input } = list.field;
  if (input.type !== 'list' && input.type !== 'table') return;
  const last = list.children.at(-1)?.value as Json | undefined;
  model ??= (last && partsOf(list).next?.(last)) ?? partsOf(list).fresh;
  const item = { ...(blankOf(list.form, input.item) as Json), ...(model && copyOf(model)) };
  const name = unusedName(String(item.name || capital(input.item.label)), list.children.map(titleOf));
  if ('name' in item) item.name = name;
  const id = partsOf(list).newId?.() ?? idFor(name, list);
  if (input.type === 'table') list.value = { ...(list.value as Json), [id]: item };
  else list.value = [...((list.value ?? []) as Json[]), input.ids ? { ...item, id } : item];
}

/** An id follows its item's name for as long as nothing refers to it, so that the file reads well. */
export function renameId(item: Place): void {
  const [list, value] = [item.parent, item.value as Json];
  const old = list?.field.input.type === 'table' ? item.key : value.id;
  if (!list || partsOf(list).newId || typeof old !== 'string' || typeof value.name !== 'string') return;
  const isUsed = (it: unknown): boolean =>
    typeof it === 'string'
      ? it.split(/[^\p{L}\p{N}_]+/u).some((word) => word === old || word === `not_${old}`)
      : !!it &&
        Object.entries(it).some(
          ([key, inner]) =>
            (key === old && inner !== value) ||
            (!(it === value && ['id', 'name'].includes(key)) && isUsed(inner)),
        );
  const id = idFor(value.name, list, old);
  if (id === old || isUsed(list.form.source.file)) return;
  if (list.field.input.type === 'list') value.id = id;
  else list.value = Object.fromEntries(list.children.map((it) => [it.key === old ? id : it.key, it.value]));
}

/** With nowhere to go, it is taken out. */
export function moveItem(list: Place, from: number, to?: number): void {
  const entries = list.children.map(({ key, value }) => [key, value] as const);
  const moved = entries.splice(from, 1);
  if (to !== undefined) entries.splice(to, 0, ...moved);
  list.value = list.field.input.type === 'table' ? Object.fromEntries(entries) : entries.map(([, it]) => it);
}

/** Gives whether it went. */
export function removeItem(list: Place, at: number): boolean {
  const item = list.children[at];
  const objection = item && partsOf(list).objection?.(item);
  if (objection) notices.show({ text: objection, bad: true });
  if (!item || objection) return false;
  const title = titleOf(item);
  moveItem(list, at);
  offerUndo(`Removed “${title}”.`);
  return true;
}
