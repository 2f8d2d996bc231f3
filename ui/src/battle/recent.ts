import type { Line, LogEntry, SideId, TableChange } from '../api/wire';

/** One thing that happened, whole: with real dice one shot is several entries. */
export interface Action {
  /** Its last. */
  line: number;
  lines: Line[];
}

/** The earliest first. */
export function actionsIn(log: LogEntry[]): Action[] {
  const actions: Action[] = [];
  for (const { line, undone, face_up, lines: secretOrNot } of log) {
    const lines = face_up ?? secretOrNot;
    if (undone || !lines[0]) continue;
    const isRoll = lines[0].kind === 'roll';
    while (isRoll && actions.at(-1)?.lines[0]?.kind === 'history') actions.pop();
    actions.push({ line, lines: [...((isRoll && actions.pop()?.lines) || []), ...lines] });
  }
  return actions;
}

export function recentLines(log: LogEntry[]): Line[] {
  return actionsIn(log).at(-1)?.lines ?? [];
}

/** For a screen reader. */
export function recentWords(log: LogEntry[]): string {
  return recentLines(log)
    .map(({ text }) => text)
    .join(' ');
}

export type ShownChange = TableChange & { side: SideId | null };

/** What they ask of the table, with all that befalls one unit put together. */
export function changesIn(lines: Line[]): ShownChange[] {
  const changes: ShownChange[] = [];
  for (const { side, table = [] } of lines) {
    for (const change of table) {
      const same = changes.find(({ unit }) => unit !== null && unit === change.unit);
      if (!same) changes.push({ ...change, side });
      else {
        const isALoss = change.figures.length > 0;
        // After a marker, "Take off 2." would read as two markers.
        const goesFirst = isALoss && same.figures.length === 0;
        same.text = goesFirst
          ? joined(change.text, same.text, true)
          : joined(same.text, change.text, isALoss);
        same.figures = [...same.figures, ...change.figures];
        same.note = joined(same.note ?? '', change.note ?? '', true) || null;
      }
    }
  }
  return changes;
}

/** Only losses add up: "Pinned." is not said twice. */
function joined(first: string, second: string, addsUp: boolean): string {
  return !addsUp && first.endsWith(second) ? first : `${first} ${second}`.trim();
}
