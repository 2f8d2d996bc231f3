import { untrack } from 'svelte';
import { Failed } from '../api/client';
import { attempt, messageOf, notices, type Notice } from '../shell/notices.svelte';
import { readdress } from '../shell/route.svelte';
import { taps } from '../shell/taps.svelte';
import { carryOver } from './carryOver';
import { History } from './history.svelte';
import { keepCopy, type Keeper, type Version } from './keepers';

let changing: Promise<unknown> = Promise.resolve();
let writing: Promise<unknown> = Promise.resolve();
let onScreen: { offerUndo: (text: string) => void } | undefined;

/** Whatever reads what an editor has written waits for this first. */
export function written(): Promise<unknown> {
  return changing.then(() => writing);
}

/** Says what has just been done to the draft, beside a way to undo it. */
export function offerUndo(text: string): void {
  onScreen?.offerUndo(text);
}

/**
 * A draft that is changed in place. Whenever it differs, that is noted for undo and stored: one write at a time, and
 * always the latest. If somebody else has changed what is stored, it goes on as a copy.
 */
export class Autosave<Draft extends { name: string }, Reply> {
  readonly draft: Draft;
  /** The app's latest word on it. */
  reply: Reply;
  readonly history: History;
  /** Why the draft is not stored as it stands. */
  problem = $state<string>();
  /** Why it has become a copy. */
  parted = $state<string>();
  busy = $state(false);
  private version: Version;
  private stored: string;
  private offer?: Notice;
  private left = false;

  constructor(
    readonly keeper: Keeper<Draft, Reply>,
    opened: Reply,
  ) {
    this.draft = $state(keeper.draftIn(opened));
    this.reply = $state.raw(opened);
    this.version = $state.raw(keeper.versionIn(opened));
    this.stored = JSON.stringify(this.draft);
    this.history = new History(this.stored);
    $effect(() => {
      const draft = JSON.stringify(this.draft);
      untrack(() => this.note(draft));
    });
    $effect(() => {
      const editor = (onScreen = { offerUndo: (text) => this.offerUndo(text) });
      return () => {
        this.left = true;
        if (onScreen === editor) onScreen = undefined;
        if (this.problem) this.save();
      };
    });
  }

  get id(): number {
    return this.version.id;
  }

  /** Has the app change the draft. It is stored even if the editor has been left meanwhile. Gives whether it was done. */
  ask(request: (draft: Draft) => Promise<Reply>): Promise<boolean> {
    const ask = async (): Promise<boolean> => {
      const asked = JSON.stringify(this.draft);
      const reply = await attempt(taps.aside(() => request(JSON.parse(asked) as Draft)));
      if (!reply) return false;
      // The player has changed something meanwhile, which the reply would overwrite.
      if (asked !== JSON.stringify(this.draft)) return ask();
      this.reply = reply;
      carryOver(this.draft, this.keeper.draftIn(reply));
      this.note();
      return true;
    };
    return this.inTurn(ask);
  }

  undo(): Promise<void> {
    return this.inTurn(() => this.travel('past'));
  }

  redo(): Promise<void> {
    return this.inTurn(() => this.travel('future'));
  }

  /** Takes up what has been changed elsewhere, as a step that can be undone, if all is saved here. */
  async refresh(): Promise<void> {
    const { version } = this;
    const isSettled = (): boolean =>
      !this.left && this.version === version && this.stored === JSON.stringify(this.draft) && !this.busy;
    const reply = isSettled() && (await taps.aside(() => this.keeper.read(this.id)).catch(() => undefined));
    if (!reply || !isSettled() || this.keeper.versionIn(reply).revision === version.revision) return;
    carryOver(this.draft, this.keeper.draftIn(reply));
    [this.reply, this.version] = [reply, this.keeper.versionIn(reply)];
    this.history.close();
    this.history.note((this.stored = JSON.stringify(this.draft)));
    this.history.close();
    notices.show({ text: 'This now has the changes that were made elsewhere.', bad: false });
  }

  save(): void {
    if (this.busy) return;
    this.busy = true;
    writing = taps.aside(() => this.catchUp());
  }

  private inTurn<T>(work: () => T | Promise<T>): Promise<T> {
    const done = changing.then(work);
    changing = done.catch(() => undefined);
    return done;
  }

  private note(draft = JSON.stringify(this.draft)): void {
    if (draft !== this.history.present) this.withdrawOffer();
    this.history.note(draft);
    this.save();
  }

  private travel(towards: 'past' | 'future'): void {
    this.note();
    const draft = this.history.step(towards);
    if (draft === undefined) return;
    carryOver(this.draft, JSON.parse(draft) as Draft);
    // Its keys may be in another order now.
    this.history.present = JSON.stringify(this.draft);
    this.withdrawOffer();
    this.save();
  }

  private offerUndo(text: string): void {
    this.note();
    this.offer = { text, bad: false, action: { label: 'Undo', run: () => this.undo() } };
    notices.show(this.offer);
  }

  /** Its Undo would now take back something else. */
  private withdrawOffer(): void {
    if (notices.current === this.offer) notices.clear();
  }

  private async catchUp(): Promise<void> {
    let problem: string | undefined;
    for (let tried = this.problem ? undefined : this.stored; tried !== this.history.present;) {
      tried = this.history.present;
      try {
        await this.write(JSON.parse(tried) as Draft);
        [this.stored, problem] = [tried, undefined];
      } catch (error) {
        problem = `${error instanceof Failed && error.code === 'not_saved' ? '' : 'Not saved. '}${messageOf(error)}`;
      }
    }
    [this.problem, this.busy] = [problem, false];
    if (problem) this.tellIfOutOfSight(problem);
  }

  /** The editor's page says it too, and for as long as it is true. */
  private tellIfOutOfSight(text: string): void {
    if (this.left || notices.sheetsOpen > 0) notices.show({ text, bad: true }, this.left);
  }

  private async write(draft: Draft): Promise<void> {
    this.reply = await this.keeper.write(draft, this.version).catch((error: unknown) => {
      if (error instanceof Failed && error.code === 'stale') return this.writeAsCopy(draft, error.message);
      throw error;
    });
    this.version = this.keeper.versionIn(this.reply);
  }

  /** Nobody is asked first, so that both are safe even if this tab is closed next. */
  private async writeAsCopy(draft: Draft, why: string): Promise<Reply> {
    const reply = await keepCopy(this.keeper, draft);
    const { name } = this.keeper.draftIn(reply);
    if (this.draft.name === draft.name) this.draft.name = name;
    const renamed = (json: string): string => {
      const step = JSON.parse(json) as Draft;
      return step.name === draft.name ? JSON.stringify({ ...step, name }) : json;
    };
    this.history.rewrite(renamed);
    this.parted = `${why} Your version is saved as a copy, “${name}”.`;
    this.tellIfOutOfSight(this.parted);
    if (!this.left) readdress(`${this.keeper.bench}/${this.keeper.versionIn(reply).id}`);
    return reply;
  }
}
