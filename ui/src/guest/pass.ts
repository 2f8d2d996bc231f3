import { commandId } from '../api/client';

/** What a phone keeps so that it can come back to its seat by itself. */
export interface Pass {
  device: string;
  code: string;
  token?: string;
}

const KEY = 'adjutant.pass';

function stored(): Partial<Pass> {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? '{}') as Partial<Pass>;
  } catch {
    return {};
  }
}

export function keep(pass: Pass): Pass {
  try {
    localStorage.setItem(KEY, JSON.stringify(pass));
  } catch {
    // With storage blocked, the seat lasts until the page closes.
  }
  return pass;
}

/** A new code in the address is a new way in, perhaps to another seat or battle. */
export function currentPass(): Pass {
  const { device = commandId() + commandId(), code = '', token } = stored();
  const scanned = location.hash.slice(1) || code;
  return keep({ device, code: scanned, token: scanned === code ? token : undefined });
}

/** For the host's list of who is connected. */
export function deviceName(): string {
  const names: [RegExp, string][] = [
    [/iPhone/, 'iPhone'],
    [/iPad/, 'iPad'],
    [/TV|Tizen|Web0S/, 'Television'],
    [/Android.*Mobile/, 'Android phone'],
    [/Android/, 'Android tablet'],
  ];
  return names.find(([mark]) => mark.test(navigator.userAgent))?.[1] ?? 'Browser';
}
