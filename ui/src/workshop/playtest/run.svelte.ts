import { call, type ReplyOf } from '../../api/client';
import { device } from '../../api/device.svelte';
import type { PlaytestBatch } from '../../api/wire';
import { messageOf } from '../../shell/notices.svelte';
import { taps } from '../../shell/taps.svelte';

export type Subject = Pick<PlaytestBatch, 'draft' | 'rule_set'>;

/** How long a batch should take. The web app's one worker does nothing else meanwhile. */
const batchMs = (): number => (device.alone ? 250 : 1000);
const LARGEST_BATCH = 50;

/** A playtest, asked for in batches, one after another. */
export class Run {
  reply = $state.raw<ReplyOf<'playtest'>>();
  /** How many games it is to play in all. */
  wanted = $state(0);
  isRunning = $state(false);
  problem = $state<string>();
  private attempt = 0;

  /** `mark` says what was tested, so that a change to it can be noticed. */
  constructor(
    readonly mark: string,
    private readonly subject: Promise<Subject>,
  ) {}

  get games(): number {
    return this.reply?.summary.games ?? 0;
  }

  async playUpTo(wanted: number): Promise<void> {
    const attempt = ++this.attempt;
    [this.wanted, this.isRunning, this.problem] = [wanted, true, undefined];
    try {
      const subject = await this.subject;
      for (let batch = 1; this.games < wanted && attempt === this.attempt;) {
        const [games, began] = [Math.min(batch, wanted - this.games), performance.now()];
        const request = { type: 'playtest', ...subject, games, played: this.reply?.played } as const;
        const reply = await taps.aside(() => call('playtest', request));
        if (attempt === this.attempt) this.reply = reply;
        const fits = Math.round((games * batchMs()) / (performance.now() - began + 1));
        batch = Math.max(1, Math.min(fits, 4 * games, LARGEST_BATCH));
      }
    } catch (error) {
      if (attempt === this.attempt) this.problem = messageOf(error);
    }
    if (attempt === this.attempt) this.isRunning = false;
  }

  /** The batch that is on its way is dropped. */
  stop(): void {
    this.attempt++;
    this.isRunning = false;
  }
}
