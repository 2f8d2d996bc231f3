import { untrack } from 'svelte';
import { messageOf, notices } from '../shell/notices.svelte';

let writing: Promise<unknown> = Promise.resolve();

/** Whatever reads what an editor has written waits for this first. */
export function written(): Promise<unknown> {
  return writing;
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
    read: () => Draft,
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
        problem = `Not saved. ${messageOf(error).replace(/^Not saved\. /, '')}`;
      }
    }
    [this.problem, this.busy] = [problem, false];
    if (problem && this.left) notices.show({ text: problem, bad: true }, true);
  }
}
