import { createContext } from 'svelte';
import { call, type ReplyOf } from '../../api/client';
import type { GameKind, ScenarioFile } from '../../api/wire';
import { games } from '../../games/registry';
import { present } from '../../parts/present';
import type { Autosave } from '../autosave.svelte';
import type { Parts } from '../form/form.svelte';

/** The draft, or within a variant the draft as that leaves it. */
export interface OpenScenario extends Pick<Autosave<ScenarioFile, ReplyOf<'scenario'>>, 'draft' | 'ask'> {
  partsFor: PartsFor;
}
export type PartsFor = (scenario: OpenScenario) => Parts;

/** For the changes that the app has to make. */
export const [useScenario, provideScenario] = createContext<OpenScenario>();

export interface Opened {
  stored: ReplyOf<'scenario'>;
  blank: ReplyOf<'form'>;
  partsFor: PartsFor;
}

/** All that the editor needs for one of the player's scenarios. */
export async function openScenario(own: number): Promise<Opened> {
  const stored = await call('scenario', { type: 'draft_scenario', source: { own } });
  const { game } = stored.draft;
  const parts = present(games[game as GameKind].editor).parts();
  const [blank, { default: partsFor }] = await Promise.all([call('form', { type: 'form', game }), parts]);
  return { stored, blank, partsFor };
}
