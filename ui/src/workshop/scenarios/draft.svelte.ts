import { createContext } from 'svelte';
import { call, type ReplyOf } from '../../api/client';
import type { Edit, FormulaHelp, ScenarioFile } from '../../api/wire';
import { Autosave } from '../autosave.svelte';
import { keepers } from '../keepers';

/** One of the player's scenarios, open in an editor. */
export class ScenarioDraft {
  readonly autosave: Autosave<ScenarioFile, ReplyOf<'scenario'>>;
  readonly file: ScenarioFile;

  constructor(stored: ReplyOf<'scenario'>) {
    this.autosave = new Autosave(keepers.scenarios, stored);
    this.file = this.autosave.draft;
  }

  get formulas(): FormulaHelp {
    return this.autosave.reply.formulas;
  }

  /** Has the app make a change. It is worded when its turn comes, since it gives things by their places. */
  edit(edit: () => Edit): Promise<boolean> {
    return this.autosave.ask((draft) => call('scenario', { type: 'edit_scenario', draft, edit: edit() }));
  }
}

export const [useDraft, provideDraft] = createContext<ScenarioDraft>();
