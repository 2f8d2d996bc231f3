import type { Effect, EffectKind, ScenarioFile } from '../../api/wire';
import { unitsOf } from '../rosters/units';

/** What of a scenario an effect can name. A rule set has none of these. */
export interface Cast {
  sides: [string, string][];
  reserves: [string, string][];
  buildings: [string, string][];
  counters: [string, string][];
}

export const nobody: Cast = { sides: [], reserves: [], buildings: [], counters: [] };

export function castOf(file: ScenarioFile): Cast {
  const byName = ({ name }: { name: string }): [string, string] => [name, name];
  return {
    sides: file.sides.map(({ id, name }) => [id, name]),
    reserves: unitsOf(file)
      .filter(({ reserve }) => reserve)
      .map(byName),
    buildings: file.buildings.map(byName),
    counters: Object.entries(file.counters).map(([id, { name }]) => [id, name]),
  };
}

export function keyOf(effect: Effect): string {
  return typeof effect === 'string' ? effect : (Object.keys(effect)[0] ?? '');
}

export function kindOf(effect: Effect, kinds: EffectKind[]): EffectKind | undefined {
  return kinds.find(({ example }) => keyOf(example) === keyOf(effect));
}

/** The example, made to name something that there is. Undefined if there is nothing for it to name. */
export function castAs(example: Effect, { reserves, buildings, counters }: Cast): Effect | undefined {
  if (typeof example === 'string') return example;
  if ('arrive' in example) return reserves[0] && { arrive: [reserves[0][0]] };
  if ('ignite' in example) return buildings[0] && { ignite: buildings[0][0] };
  if ('add' in example) return counters[0] && { add: { ...example.add, counter: counters[0][0] } };
  return structuredClone(example);
}
