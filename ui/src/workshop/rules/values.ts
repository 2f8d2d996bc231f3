import type { Field } from '../../api/wire';

/** A table of rules, whose shape its form describes. */
export type Values = Record<string, unknown>;

/** How many of the fields differ from the standard. */
export function changes(fields: Field[], values: Values, standard: Values): number {
  const changed = ({ key, input }: Field): number =>
    input.type === 'group'
      ? changes(input.fields, values[key] as Values, standard[key] as Values)
      : Number(JSON.stringify(values[key]) !== JSON.stringify(standard[key]));
  return fields.reduce((sum, field) => sum + changed(field), 0);
}

export function changesNote(changed: number): string | undefined {
  return changed > 0 ? `${changed} changed` : undefined;
}

/** The fields of one group: all, or those with these keys. */
export function fieldsOf(form: Field[], group: string, keys?: string[]): Field[] {
  const input = form.find(({ key }) => key === group)?.input;
  return input?.type === 'group' ? input.fields.filter(({ key }) => keys?.includes(key) ?? true) : [];
}
