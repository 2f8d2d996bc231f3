import { attempt } from '../shell/notices.svelte';
import { goInstead } from '../shell/route.svelte';
import { call } from './client';
import type { AnyQuestion, Request, VariantView } from './wire';

type Chosen = Omit<Extract<Request, { type: 'ask_scenario' }>, 'type' | 'question'>;

/** Of a scenario that has not been started. The types cannot see which game answers, so the caller says. */
export async function askScenario<Answer>(scenario: Chosen, question: AnyQuestion): Promise<Answer> {
  return (await call('answer', { type: 'ask_scenario', ...scenario, question })).answer as Answer;
}

let starting = false;

export async function startBattle(
  chosen: Omit<Extract<Request, { type: 'new_battle' }>, 'type'>,
): Promise<boolean> {
  if (starting) return false;
  starting = true;
  const battle = await attempt(call('battle', { type: 'new_battle', ...chosen }));
  if (battle) goInstead(`battle/${battle.id}`);
  // The button is there until the address has changed.
  setTimeout(() => (starting = false));
  return battle !== undefined;
}

/** The ids of the variants that are chosen at first. */
export function tickedOf(variants: VariantView[]): string[] {
  return variants.filter(({ ticked }) => ticked).map(({ id }) => id);
}
