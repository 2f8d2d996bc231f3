import { untrack } from 'svelte';
import { Failed } from '../api/client';
import { attempt, messageOf, notices } from '../shell/notices.svelte';
import { taps } from '../shell/taps.svelte';

let changing: Promise<unknown> = Promise.resolve();
let writing: Promise<unknown> = Promise.resolve();

/** Whatever reads what an editor has written waits for this first. */
export function written(): Promise<unknown> {
  return changing.then(() => writing);
}

/** Stores a draft whenever it changes: one write at a time, and always the latest. */
export class Autosave<Draft> {
  /** Why the draft is not stored as it stands. */
  problem = $state<string>();
  busy = $state(false);
  private stored: string;
  private latest: string;
  private left = false;

  constructor(
    private readonly read: () => Draft,
    private readonly write: (draft: Draft) => Promise<unknown>,
  ) {
    this.stored = this.latest = JSON.stringify(read());
    $effect(() => {
      this.latest = JSON.stringify(read());
      untrack(() => this.save());
    });
    $effect(() => () => {
      this.left = true;
      if (this.problem) this.save();
    });
  }

  /** For what the app changes in the draft: one at a time, and stored even if the editor has been left meanwhile. */
  change<T>(work: () => Promise<T>): Promise<T | undefined> {
    const changed = changing.then(async () => {
      const done = await attempt(taps.aside(work));
      this.latest = JSON.stringify(this.read());
      this.save();
      return done;
    });
    changing = changed;
    return changed;
  }

  save(): void {
    if (this.busy) return;
    this.busy = true;
    writing = this.catchUp();
  }

  private async catchUp(): Promise<void> {
    let problem: string | undefined;
    for (let tried = this.stored; tried !== this.latest;) {
      tried = this.latest;
      try {
        await this.write(JSON.parse(tried) as Draft);
        [this.stored, problem] = [tried, undefined];
      } catch (error) {
        problem = `${error instanceof Failed && error.code === 'not_saved' ? '' : 'Not saved. '}${messageOf(error)}`;
      }
    }
    [this.problem, this.busy] = [problem, false];
    if (problem && this.left) notices.show({ text: problem, bad: true }, true);
  }
}
