import type { Catalogue, Roster } from '../../api/wire';
import { houseParts } from '../../games/firefight/editor/house';
import { fieldsIn, Form, noWords } from '../form/form.svelte';
import { weaponNames } from './units';

/** A roster's units and weapons have the same keys as a scenario's. */
export function rosterForm(roster: Roster, { form, standard }: Catalogue): Form {
  const parts = fieldsIn(form);
  const units = parts
    .filter(({ key }) => key === 'sides')
    .flatMap(fieldsIn)
    .filter(({ key }) => key === 'units');
  const weapons = parts
    .filter(({ key }) => key === 'weapons')
    .map((it) => ({ ...it, label: 'Its own weapons' }));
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
