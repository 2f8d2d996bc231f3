import type { Line, LogEntry } from '../api/wire';

/** The last thing that happened, whole: with real dice one shot is several entries. */
export function recentLines(log: LogEntry[]): Line[] {
  const lines: Line[] = [];
  for (const entry of log.toReversed()) {
    const shown = entry.face_up ?? entry.lines;
    const kind = shown[0]?.kind;
    if (entry.undone || !kind || (kind === 'history' && lines.length > 0)) continue;
    lines.unshift(...shown);
    if (kind !== 'roll') break;
  }
  return lines;
}
