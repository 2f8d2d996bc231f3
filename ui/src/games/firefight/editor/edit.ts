import { call } from '../../../api/client';
import type { Addition, Edit } from '../../../api/wire';
import { offerUndo } from '../../../workshop/autosave.svelte';
import type { OpenScenario } from '../../../workshop/scenarios/context';

/** Has the app make a change. It is worded when its turn comes, since it gives things by their places. */
export function edit(scenario: OpenScenario, edit: () => Edit): Promise<boolean> {
  return scenario.ask((draft) => call('scenario', { type: 'edit_scenario', draft, edit: edit() }));
}

export async function copyIn(scenario: OpenScenario, add: Addition, name: string): Promise<void> {
  if (await scenario.ask((draft) => call('scenario', { type: 'add_to_scenario', draft, add })))
    offerUndo(`Copied in “${name}”.`);
}
