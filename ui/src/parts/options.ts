/** Each value and its label. */
export type Options<Value> = (readonly [Value, string])[] | NoInfer<Record<Value & string, string>>;

export function pairsOf<Value>(options: Options<Value>): (readonly [Value, string])[] {
  return Array.isArray(options) ? options : (Object.entries(options) as [Value, string][]);
}

/** Equal values have the same. */
export function keyOf(value: unknown): string {
  return value && typeof value === 'object' ? JSON.stringify(value) : String(value ?? '');
}

export const isSame = <Value>(a: Value, b: Value): boolean => keyOf(a) === keyOf(b);
