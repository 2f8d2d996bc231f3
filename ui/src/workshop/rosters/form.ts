import type { Catalogue, Field, Roster } from '../../api/wire';
import { houseParts } from '../../games/firefight/editor/house';
import { qualities } from '../../games/firefight/words';
import { fieldsIn, Form, noWords, type Place } from '../form/form.svelte';
import { weaponNames } from './units';

/** Those of the draft's own rules, or else whichever of any rule set's are not the standard three. */
export function qualitiesFor({ form }: Place, catalogue: Catalogue): [string, string][] {
  const own = form.namesOf('quality') ?? [];
  return own.length > 0 ? own : catalogue.qualities.filter(([id]) => !(id in qualities));
}

/** A roster has no rules, so a key that only some rules read is folded away. */
function underAnyRules(field: Field): Field {
  const { input } = field;
  if (input.type === 'group')
    return { ...field, input: { ...input, fields: input.fields.map(underAnyRules) } };
  if (input.type === 'table') return { ...field, input: { ...input, item: underAnyRules(input.item) } };
  return field.when ? { ...field, more: true } : field;
}

/** A roster's units and weapons have the same keys as a scenario's. */
export function rosterForm(roster: Roster, { form, standard }: Catalogue): Form {
  const parts = fieldsIn(form);
  const units = parts
    .filter(({ key }) => key === 'sides')
    .flatMap(fieldsIn)
    .filter(({ key }) => key === 'units');
  const weapons = parts
    .filter(({ key }) => key === 'weapons')
    .map((it) => ({ ...underAnyRules(it), label: 'Its own weapons' }));
  return new Form({
    field: { ...form, input: { type: 'group', fields: [...units, ...weapons] } },
    file: roster,
    parts: houseParts,
    warnings: [],
    get vocabulary() {
      return { ...noWords, names: { weapon: weaponNames({ ...standard.weapons, ...roster.weapons }) } };
    },
  });
}
