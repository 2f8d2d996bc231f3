import type { BattleView } from '../api/wire';
import { recall, remember } from '../shell/storage';

const KEY = 'adjutant.read';

/** So that a phone that reloads as it wakes still shows what it missed. */
function remembered(battle: number): number | undefined {
  const [id, line] = recall<number[]>(KEY) ?? [];
  return id === battle ? line : undefined;
}

/** How far this device's player has read the log. */
export class Unread {
  /** The lines after this one are new. */
  after: number;
  /** The last line that has been in sight for long enough to be read. */
  inSight = 0;
  private readonly battle: number;

  constructor({ id, line, log, invited }: Omit<BattleView, 'view'>) {
    const [read = Infinity, beforeTheLast] = [remembered(id), (log.at(-1)?.line ?? 1) - 1];
    // A crash can lose what was stored last. A device that plays alone has seen all but the last action.
    const isOfUse = read <= line && (invited || read > beforeTheLast);
    this.battle = id;
    this.after = $state(isOfUse ? read : beforeTheLast);
  }

  /** The player's next move says that what was in sight has been dealt with. */
  moveOn(): void {
    this.after = Math.max(this.after, this.inSight);
    remember(KEY, [this.battle, this.after]);
  }
}
