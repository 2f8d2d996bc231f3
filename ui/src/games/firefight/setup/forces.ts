import { call } from '../../../api/client';
import type { Force } from '../../../api/wire';
import { count } from '../../../parts/names';

/** Under each heading, the forces and their names. */
export type ForceGroups = [string, [Force, string][]][];

const sized = ({ name, units }: { name: string; units: number }): string =>
  `${name} (${count(units, 'unit')})`;

/** All that a player can field. */
export async function forceGroups(): Promise<ForceGroups> {
  const [{ campaigns }, { rosters }, { periods }] = await Promise.all([
    call('campaigns', { type: 'campaigns' }),
    call('rosters', { type: 'rosters' }),
    call('ready_forces', { type: 'ready_forces' }),
  ]);
  const groups: ForceGroups = [
    ['Campaigns', campaigns.map((it) => [{ campaign: it.id }, `Campaign: ${sized(it)}`])],
    ['Your rosters', rosters.map((it) => [{ roster: it.id }, sized(it)])],
    ...periods.map(({ name, forces }): ForceGroups[number] => [
      name,
      forces.map(({ id, name }) => [{ ready: id }, name]),
    ]),
  ];
  return groups.filter(([, forces]) => forces.length > 0);
}
