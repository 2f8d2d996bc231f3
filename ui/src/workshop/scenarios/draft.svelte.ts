import { createContext } from 'svelte';
import { call, type ReplyOf } from '../../api/client';
import type { Edit, FormulaHelp, ScenarioFile } from '../../api/wire';
import { isNested, type Json } from '../../battle/unchanged';
import { isSame } from '../../parts/options';
import { Autosave } from '../autosave.svelte';
import { copyOf } from '../catalogue';
import type { Undo } from '../removal';

/** One of the player's scenarios, open in an editor. */
export class ScenarioDraft {
  file: ScenarioFile;
  faults: string[];
  formulas: FormulaHelp;
  readonly autosave: Autosave<ScenarioFile>;

  constructor(
    readonly id: number,
    stored: ReplyOf<'scenario'>,
  ) {
    this.file = $state(stored.draft);
    this.faults = $state.raw(stored.faults);
    this.formulas = $state.raw(stored.formulas);
    this.autosave = new Autosave(
      () => this.file,
      async (draft) => this.note(await call('scenario', { type: 'write_scenario', scenario: id, draft })),
    );
  }

  /** Has the app make a change. It is worded when its turn comes, since it gives things by their places. */
  edit(edit: () => Edit): Promise<Undo | undefined> {
    const ask = async (): Promise<Undo> => {
      const draft = copyOf(this.file);
      const reply = await call('scenario', { type: 'edit_scenario', draft, edit: edit() });
      // The player has changed something meanwhile, which the reply would overwrite.
      if (!isSame(draft, this.file)) return ask();
      this.note(reply);
      const undos = carryOver(this.file, reply.draft);
      return () => undos.forEach((undo) => undo());
    };
    return this.autosave.change(ask);
  }

  private note({ faults, formulas }: ReplyOf<'scenario'>): void {
    // An undo can bring an earlier condition back.
    [this.faults, this.formulas] = [
      faults,
      { ...formulas, rounds: { ...this.formulas.rounds, ...formulas.rounds } },
    ];
  }
}

/** Changes only what differs, so that a sheet that is open on a unit stays open. */
function carryOver(file: Json, changed: Json): Undo[] {
  return Object.entries(changed).flatMap(([key, is]) => {
    const was = file[key];
    if (was === is) return [];
    if (isNested(was) && isNested(is) && Object.keys(is).length >= Object.keys(was).length)
      return carryOver(was, is);
    file[key] = is;
    return () => (file[key] = was);
  });
}

export const [useDraft, provideDraft] = createContext<ScenarioDraft>();
