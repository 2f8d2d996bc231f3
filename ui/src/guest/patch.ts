import type { Json } from '../battle/unchanged';

/** The part of JSON Patch (RFC 6902) that a host sends. */
export interface Operation {
  op: 'add' | 'remove' | 'replace';
  path: string;
  value?: unknown;
}

function changed(part: unknown, [key, ...rest]: string[], operation: Operation): unknown {
  if (key === undefined) return operation.value;
  const op = rest.length > 0 ? 'replace' : operation.op;
  const items = op === 'remove' ? [] : [changed((part as Json)[key], rest, operation)];
  if (Array.isArray(part))
    return [...part.slice(0, Number(key)), ...items, ...part.slice(Number(key) + Number(op !== 'add'))];
  const copy: Json = { ...(part as Json), [key]: items[0] };
  if (op === 'remove') Reflect.deleteProperty(copy, key);
  return copy;
}

/** It changes nothing in `before`, and shares with it whatever the patch leaves alone. */
export function patched<T>(before: T, patch: Operation[]): T {
  const keysOf = (path: string): string[] =>
    path
      .split('/')
      .slice(1)
      .map((key) => key.replace(/~1/g, '/').replace(/~0/g, '~'));
  return patch.reduce((it, operation) => changed(it, keysOf(operation.path), operation) as T, before);
}
