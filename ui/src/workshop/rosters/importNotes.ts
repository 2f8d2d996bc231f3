import type { Reading, ReadUnit } from '../../api/wire';
import { count, listOf } from '../../parts/names';

export function notCarried({ stored, dropped_weapons }: ReadUnit): string[] {
  return stored.length > 0 && dropped_weapons.length > 0 ? [`Not carried: ${listOf(dropped_weapons)}.`] : [];
}

export function unitNotes(unit: ReadUnit): string[] {
  return [...unit.guesses.map(({ text }) => text), ...notCarried(unit)];
}

export function fileNotes({ total, dropped_columns, remarks }: Reading): string[] {
  const notes = [...remarks];
  if (total && total.stated !== total.counted)
    notes.push(
      `The file’s total is ${count(total.stated, 'point')}, and these units come to ${total.counted}.`,
    );
  if (dropped_columns.length > 0) notes.push(`Columns that are not read: ${listOf(dropped_columns)}.`);
  return notes;
}
