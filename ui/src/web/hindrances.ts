import type { Report } from './worker';

/** Why the app cannot run in this tab. */
export interface Hindrance {
  title: string;
  text: string;
  /** It can be taken from the tab that has it. */
  elsewhere?: boolean;
}

export const ELSEWHERE: Hindrance = {
  title: 'Open in another tab',
  text: 'Only one tab or window at a time can keep your battles. All that you have played is saved.',
  elsewhere: true,
};

export const STILL_HELD: Hindrance = {
  title: 'Open in another tab',
  text: 'Another tab or window still has your battles open. Close it, and try again.',
};

export const NOT_LOADED: Hindrance = {
  title: 'Not downloaded',
  text: 'Adjutant did not load in full. It needs a connection the first time.',
};

export const REFUSED: Hindrance = {
  title: 'Nowhere to save',
  text: 'This browser will not let Adjutant store anything, so a battle would be lost. That is usual in a private window, or with site data blocked. Open it in an ordinary window, or in another browser.',
};

/** What can be told before anything is loaded. */
export function lacking(): Hindrance | undefined {
  if (!isSecureContext)
    return { title: 'Needs https', text: 'A browser lets Adjutant store battles only at an https address.' };
  return navigator.storage?.getDirectory !== undefined && navigator.locks ? undefined : REFUSED;
}

export function hindranceOf({ stage, name, message }: Extract<Report, { type: 'shut' }>): Hindrance {
  if (stage === 'loading') return NOT_LOADED;
  switch (name) {
    case 'NoModificationAllowedError':
    case 'InvalidStateError':
      return STILL_HELD;
    case 'QuotaExceededError':
      return {
        title: 'No room to save',
        text: 'This device’s storage is full. Free some space, and try again.',
      };
    case 'Error':
      return { title: 'Your battles cannot be opened', text: message };
    default:
      return REFUSED;
  }
}
