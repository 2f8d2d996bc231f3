import { call, type ReplyOf } from '../api/client';
import type { Request, Roster, RuleSetDraft, ScenarioFile } from '../api/wire';
import { unusedName } from '../parts/names';
import { present } from '../parts/present';
import type { Bench } from '../shell/route.svelte';

/** A stored thing, as it was at one time. */
export interface Version {
  id: number;
  revision: string;
}

/** How one kind of draft is stored. */
export interface Keeper<Draft, Reply> {
  bench: Bench;
  read: (id: number) => Promise<Reply>;
  /** Over that version, or else as a new one. */
  write: (draft: Draft, over?: Version) => Promise<Reply>;
  draftIn: (reply: Reply) => Draft;
  versionIn: (reply: Reply) => Version;
  /** Of all that are on its shelf. */
  names: () => Promise<string[]>;
  exporting: (id: number) => Request;
}

const rosters: Keeper<Roster & { name: string }, ReplyOf<'roster'>> = {
  bench: 'rosters',
  read: (roster) => call('roster', { type: 'roster', roster }),
  write: ({ name, ...draft }, over) =>
    call('roster', { type: 'write_roster', roster: over?.id, revision: over?.revision, name, draft }),
  draftIn: ({ summary: { name }, roster }) => ({ name, ...roster }),
  versionIn: ({ summary: { id }, revision }) => ({ id, revision }),
  names: async () => (await call('rosters', { type: 'rosters' })).rosters.map(({ name }) => name),
  exporting: (roster) => ({ type: 'export_roster', roster, format: 'json' }),
};

const rules: Keeper<RuleSetDraft, ReplyOf<'rule_set'>> = {
  bench: 'rules',
  read: (rule_set) => call('rule_set', { type: 'rule_set', rule_set }),
  write: (draft, over) =>
    call('rule_set', { type: 'write_rule_set', rule_set: over?.id, revision: over?.revision, draft }),
  draftIn: ({ draft }) => draft,
  versionIn: ({ id, revision }) => ({ id, revision }),
  names: async () => (await call('rule_sets', { type: 'rule_sets' })).rule_sets.map(({ name }) => name),
  exporting: (rule_set) => ({ type: 'export_rule_set', rule_set }),
};

const scenarios: Keeper<ScenarioFile, ReplyOf<'scenario'>> = {
  bench: 'scenarios',
  read: (own) => call('scenario', { type: 'draft_scenario', source: { own } }),
  write: (draft, over) =>
    call('scenario', { type: 'write_scenario', scenario: over?.id, revision: over?.revision, draft }),
  draftIn: ({ draft }) => draft,
  versionIn: ({ id, revision }) => ({ id: present(id), revision: present(revision) }),
  names: async () =>
    (await call('own_scenarios', { type: 'own_scenarios' })).scenarios.map(({ summary }) => summary.name),
  exporting: (scenario) => ({ type: 'export_scenario', scenario }),
};

export const keepers = { rosters, rules, scenarios };

/** As a new one, under a name that is neither on its shelf nor `taken`. */
export async function keepCopy<Draft extends { name: string }, Reply>(
  keeper: Keeper<Draft, Reply>,
  draft: Draft,
  taken: string[] = [],
): Promise<Reply> {
  return keeper.write({ ...draft, name: unusedName(draft.name, [...(await keeper.names()), ...taken]) });
}

export async function duplicate<Draft extends { name: string }, Reply>(
  keeper: Keeper<Draft, Reply>,
  id: number,
): Promise<Reply> {
  return keepCopy(keeper, keeper.draftIn(await keeper.read(id)));
}
