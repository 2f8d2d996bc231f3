import { call, commandId, Failed } from '../api/client';
import { device } from '../api/device.svelte';
import type {
  AnyAnswer,
  AnyCommand,
  AnyQuestion,
  AnyView,
  BattleView,
  LogEntry,
  Request,
  Seat,
} from '../api/wire';
import { isConfirmed } from '../shell/asking.svelte';
import { attempt, notices } from '../shell/notices.svelte';
import { taps } from '../shell/taps.svelte';
import { keepUnchanged } from './unchanged';
import { Unread } from './unread.svelte';

/** What one game puts on the wire. */
export interface Game {
  view: AnyView;
  command: AnyCommand;
  question: AnyQuestion;
  answer: AnyAnswer;
}

type ViewOf<G extends Game> = Omit<BattleView, 'view'> & { view: G['view'] };

export function mayHideAgain(verb: string): Promise<boolean> {
  const loses = 'The blind goes back on the table, but everybody has seen what is under it.';
  return isConfirmed(`${verb} across a reveal?`, loses, verb);
}

/** An open battle. It shows only what the app has saved, and never guesses ahead. */
export class Battle<G extends Game = Game> {
  now: ViewOf<G>;
  /** Requests go one at a time, so that quick taps keep their order. */
  private queue: Promise<unknown> = Promise.resolve();

  /** The step that this device last answered. */
  private answered?: number;
  private sending = false;
  private isATap = true;
  /** The latest step that another device brought up. */
  othersStep = $state<number>();
  /** The latest line that this device's own tap made. */
  ownLine?: number;
  readonly unread: Unread;
  showingReport = $state(false);

  constructor(now: ViewOf<G>) {
    this.now = $state.raw(now);
    this.unread = new Unread(now);
  }

  static async open(battle: number): Promise<Battle> {
    return new Battle(await call('battle', { type: 'open_battle', battle }));
  }

  /** Answers the step on screen, so that a second tap cannot act on the next one. */
  play(command: G['command']): Promise<boolean> {
    const { step } = this.now;
    return this.change((about) => ({ type: 'act', ...about, step, command }));
  }

  /** A step that follows by itself from the last, whose news nobody has had time to read. */
  playOn(command: G['command']): Promise<boolean> {
    const { step } = this.now;
    return this.change((about) => ({ type: 'act', ...about, step, command }), false);
  }

  /** For what holds at any step, such as a correction. */
  tell(command: G['command']): Promise<boolean> {
    return this.change((about) => ({ type: 'act', ...about, command }));
  }

  /** A rush of undos stops at a reveal, and the next tap asks. */
  async undo(): Promise<boolean> {
    const isAsked = this.now.undo_hides;
    if (isAsked && !(await mayHideAgain('Undo'))) return false;
    return this.change((about) =>
      this.now.undo_hides && !isAsked ? undefined : { type: 'undo', ...about, after: this.now.line },
    );
  }

  redo(): Promise<boolean> {
    return this.change((about) => ({ type: 'redo', ...about, after: this.now.line }));
  }

  rewind(line: number): Promise<boolean> {
    return this.change((about) => ({ type: 'rewind', ...about, line }));
  }

  consent(number: number, yes: boolean): Promise<boolean> {
    return this.change((about) => ({ type: 'consent', ...about, number, yes }));
  }

  show(now: ViewOf<G>): void {
    if (now.step !== this.now.step) this.othersStep = this.sending ? undefined : now.step;
    if (this.sending && now.line === this.now.line + 1) this.ownLine = now.line;
    if (this.sending && this.isATap) this.unread.moveOn();
    keepUnchanged(this.now.view, now.view);
    this.now = now;
  }

  /** Picks up what another window has done. */
  refresh(): Promise<unknown> {
    const load = async (): Promise<void> =>
      this.show(await call('battle', { type: 'view', battle: this.now.id }));
    return (this.queue = this.queue.then(load).catch(() => undefined));
  }

  /** Another seat's view, which the caller must not keep. */
  peek(seat: Seat): Promise<ViewOf<G>> {
    return call('battle', { type: 'view', battle: this.now.id, seat });
  }

  async ask<Type extends G['question']['type']>(
    question: G['question'] & { type: Type },
  ): Promise<Extract<G['answer'], { type: Type }>> {
    const { answer } = await call('answer', { type: 'ask', battle: this.now.id, question });
    return answer as Extract<G['answer'], { type: Type }>;
  }

  async logBefore(before: number): Promise<LogEntry[]> {
    return (await call('log', { type: 'log', battle: this.now.id, before })).entries;
  }

  /** The request is made when its turn comes, so that a second undo follows on from the first. */
  private change(
    request: (about: { battle: number; id: string }) => Request | undefined,
    isATap = true,
  ): Promise<boolean> {
    if (device.guest && device.cutOff) {
      notices.show({ text: 'Not sent: this phone is cut off from the host.', bad: true });
      return Promise.resolve(false);
    }
    const send = async (): Promise<boolean> => {
      const made = request({ battle: this.now.id, id: commandId() });
      this.isATap = isATap;
      return made !== undefined && this.send(made);
    };
    const done = this.queue.then(() => attempt(send())).then(Boolean);
    this.queue = done;
    // It may have to wait behind another.
    return taps.waitFor(done);
  }

  private async send(request: Request): Promise<boolean> {
    const step = request.type === 'act' ? request.step : undefined;
    try {
      this.sending = true;
      this.show(await call('battle', request));
      this.answered = step;
      if (notices.current?.bad) notices.clear();
      return true;
    } catch (error) {
      if (!(error instanceof Failed && error.code === 'stale')) throw error;
      // A double tap needs no message. A tap that another device has overtaken does.
      if (step !== undefined && step === this.answered) return false;
      void this.refresh();
      throw error;
    } finally {
      this.sending = false;
    }
  }
}
