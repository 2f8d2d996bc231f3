import type { Line, LogEntry } from '../api/wire';

/** The last thing that happened, whole: with real dice one shot is several entries. */
export function recentLines(log: LogEntry[]): Line[] {
  const lines: Line[] = [];
  for (const entry of log.toReversed()) {
    const kind = entry.lines[0]?.kind;
    if (entry.undone || (kind === 'history' && lines.length > 0)) continue;
    lines.unshift(...entry.lines);
    if (kind !== 'roll') break;
  }
  return lines;
}
