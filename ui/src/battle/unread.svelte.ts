import type { LogEntry } from '../api/wire';

const KEY = 'adjutant.read';

/** So that a phone that reloads as it wakes still shows what it missed. */
function remembered(battle: number): number | undefined {
  try {
    const [id, line] = JSON.parse(localStorage.getItem(KEY) ?? '[]') as number[];
    return id === battle ? line : undefined;
  } catch {
    return undefined;
  }
}

/** How far this device's player has read the log. */
export class Unread {
  /** The lines after this one are new. */
  after: number;
  /** The last line that has been in sight for long enough to be read. */
  inSight = 0;

  constructor(
    private readonly battle: number,
    line: number,
    log: LogEntry[],
  ) {
    const read = remembered(battle) ?? Infinity;
    this.after = $state(read <= line ? read : (log.at(-1)?.line ?? 1) - 1);
  }

  /** The player's next move says that what was in sight has been dealt with. */
  moveOn(): void {
    this.after = Math.max(this.after, this.inSight);
    try {
      localStorage.setItem(KEY, JSON.stringify([this.battle, this.after]));
    } catch {
      // With storage blocked, a reload shows only the last action.
    }
  }
}
