import { call } from '../../../api/client';
import type { Force, PatrolBuildings, PatrolOrder, RuleSetId } from '../../../api/wire';
import { isSame, keyOf } from '../../../parts/options';
import { preferences } from '../../../shell/preferences.svelte';
import { recall, remember } from '../../../shell/storage';
import type { Size } from '../photo/size';
import { forceGroups, type ForceGroups } from '../setup/forces';

/** What this device remembers of its patrols. */
export interface Wishes {
  force?: Force;
  /** By force, since an army belongs to its period. */
  settings: Record<string, string | undefined>;
  table: Size;
  buildings: PatrolBuildings;
  /** These two last until the battle starts, so that a reload does not change a table that is half laid out. */
  mission?: string;
  seed: string;
}

export interface Offers {
  missions: [string, string][];
  settings: [string, string][];
  forces: ForceGroups;
  /** The one that was last played under, if it still can be. */
  ruleSet?: RuleSetId;
}

const KEY = 'adjutant.patrol';

export const anySeed = (): string => String(Math.floor(Math.random() * 1e9));

export const keep = (wishes: Partial<Wishes>): void => remember(KEY, wishes);

export async function loadOffers(): Promise<Offers> {
  const [{ missions, settings }, forces, own, bundled] = await Promise.all([
    call('patrol_choices', { type: 'patrol_choices' }),
    forceGroups(),
    call('rule_sets', { type: 'rule_sets' }),
    call('bundled_rule_sets', { type: 'bundled_rule_sets' }),
  ]);
  const ruleSets = [...own.rule_sets.filter((it) => it.playable), ...bundled.rule_sets];
  return { missions, settings, forces, ruleSet: ruleSets.find(({ id }) => id === preferences.ruleSet)?.id };
}

export function nameOf(force: Force | undefined, { forces }: Offers): string | undefined {
  return forces.flatMap(([, group]) => group).find(([it]) => isSame(it, force))?.[1];
}

/** A newcomer's force is their first roster, if they have one. */
export function recallWishes(offers: Offers, campaign?: number): Wishes {
  const isMetric = preferences.measure === 'centimetres';
  const last = recall<Partial<Wishes>>(KEY);
  const first = offers.forces.flatMap(([, group]) => group).find(([it]) => 'roster' in it)?.[0];
  const force = campaign ? { campaign } : last ? last.force : first;
  const wishes: Wishes = {
    settings: {},
    table: isMetric ? { width: '180 cm', depth: '120 cm' } : { width: '6 ft', depth: '4 ft' },
    buildings: 'own',
    seed: anySeed(),
    ...last,
    force: nameOf(force, offers) ? force : undefined,
  };
  return isSame(wishes.force, last?.force) ? wishes : { ...wishes, mission: undefined };
}

export function orderOf({ force, settings, table, buildings, mission, seed }: Wishes): PatrolOrder {
  return {
    seed,
    mission,
    force,
    buildings,
    setting: settings[keyOf(force)],
    table: [table.width, table.depth],
  };
}
