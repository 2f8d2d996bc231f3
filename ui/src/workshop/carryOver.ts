import { isNested, type Json } from '../battle/unchanged';

/** Makes a draft equal to `changed`, and keeps every object that is in both, so that a sheet open on a unit stays on it. */
export function carryOver(draft: object, changed: object): void {
  if (Array.isArray(draft) && Array.isArray(changed)) return carryItemsOver(draft, changed);
  const table = draft as Json;
  for (const key of Object.keys(table)) if (!Object.hasOwn(changed, key)) Reflect.deleteProperty(table, key);
  for (const [key, is] of Object.entries(changed)) table[key] = carried(table[key], is);
}

function carried(was: unknown, is: unknown): unknown {
  if (!isNested(was) || !isNested(is) || Array.isArray(was) !== Array.isArray(is)) return is;
  carryOver(was, is);
  return was;
}

/** An item may have moved. Those that have changed are paired off in order, if as many are left on each side. */
function carryItemsOver(list: unknown[], changed: unknown[]): void {
  const [old, keys] = [[...list], list.map((item): string | undefined => JSON.stringify(item))];
  const wanted = changed.map((item) => JSON.stringify(item));
  // Of several that are alike, each keeps its own place if it can.
  const places = wanted.map((key, at) => (key === keys[at] ? at : -1));
  places.forEach((place) => place >= 0 && (keys[place] = undefined));
  wanted.forEach((key, at) => {
    if (places[at] !== -1) return;
    const place = (places[at] = keys.indexOf(key));
    if (place >= 0) keys[place] = undefined;
  });
  const others = old.length === changed.length ? old.filter((_, at) => keys[at] !== undefined) : [];
  places.forEach((place, at) => (list[at] = place >= 0 ? old[place] : carried(others.shift(), changed[at])));
  list.length = changed.length;
}
