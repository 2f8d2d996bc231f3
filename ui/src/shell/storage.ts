/** The second is a tab's own, and goes when it closes. */
type Area = 'localStorage' | 'sessionStorage';

/** Undefined if there is none, or if storage is blocked. */
export function recall<Value>(key: string, area: Area = 'localStorage'): Value | undefined {
  try {
    return JSON.parse(window[area].getItem(key) ?? 'null') ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(key: string, value: unknown, area: Area = 'localStorage'): void {
  try {
    window[area].setItem(key, JSON.stringify(value));
  } catch {
    // With storage blocked, it lasts until the page closes.
  }
}
