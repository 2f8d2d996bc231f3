import { Failed } from '../api/client';
import { goToTrouble } from './route.svelte';

export interface Notice {
  text: string;
  bad: boolean;
  action?: { label: string; run: () => unknown };
}

const BRIEF_MS = 6000;

/** One message at a time. */
class Notices {
  current = $state.raw<Notice>();
  /** A modal sheet makes the page behind it inert, so it shows the notice itself. */
  sheetsOpen = $state(0);

  show(notice: Notice, lasting = false): void {
    this.current = notice;
    if (!lasting) setTimeout(() => this.current === notice && this.clear(), BRIEF_MS);
  }

  /** For as long as something is so. Gives the way to take it back. */
  hold(notice: Notice): () => void {
    this.show(notice, true);
    // Svelte gives an effect's teardown the state as it was before the change.
    return () => queueMicrotask(() => this.current === notice && this.clear());
  }

  clear(): void {
    this.current = undefined;
  }
}

export const notices = new Notices();

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Shows a failure and gives `undefined`. Only a refusal fades: "not saved" must be seen. */
export async function attempt<T>(work: Promise<T>): Promise<T | undefined> {
  try {
    return await work;
  } catch (error) {
    const passing =
      error instanceof Failed && ['refused', 'stale', 'forbidden', 'too_fast'].includes(error.code);
    const action =
      error instanceof Failed && error.backup
        ? { label: 'Backup', run: () => goToTrouble(error) }
        : undefined;
    notices.show({ text: messageOf(error), bad: true, action }, !passing);
    return undefined;
  }
}
