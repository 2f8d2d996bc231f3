export type Json = Record<string, unknown>;

export const isNested = (value: unknown): value is Json => typeof value === 'object' && value !== null;

/** Puts into `next` those parts of `before` that are equal to its own, so that what shows them has nothing to redo. */
export function keepUnchanged(before: object, next: object): boolean {
  const [old, fresh] = [before as Json, next as Json];
  const keys = Object.keys(fresh);
  let equal = Array.isArray(old) === Array.isArray(fresh) && keys.length === Object.keys(old).length;
  for (const key of keys) {
    const [was, is] = [Object.hasOwn(old, key) ? old[key] : undefined, fresh[key]];
    if (was === is) continue;
    if (isNested(was) && isNested(is) && keepUnchanged(was, is)) fresh[key] = was;
    else equal = false;
  }
  return equal;
}

/** For `$derived.by`: while `compute` gives an equal value, it is the same object, and nothing is drawn again. */
export function steady<T extends object>(compute: () => T): () => T {
  let last: T | undefined;
  return () => {
    const next = compute();
    return (last = last && keepUnchanged(last, next) ? last : next);
  };
}
