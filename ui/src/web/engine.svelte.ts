import {
  ELSEWHERE,
  type Hindrance,
  hindranceOf,
  lacking,
  NOT_LOADED,
  REFUSED,
  STILL_HELD,
} from './hindrances';
import type { Report } from './worker';

const LOCK = 'adjutant';
/** How long a page that is closing, or being reloaded, may take to let go. */
const PATIENCE_MS = 2000;
const RETRY_MS = 200;

/** The worker that runs the app, in the one tab that holds the lock. */
class Engine {
  state = $state.raw<'starting' | 'running' | Hindrance>('starting');
  private worker?: Worker;
  private holding = false;
  private queue: Promise<unknown> = Promise.resolve();

  /** With `steal`, the tab that has it is told, and stops. */
  async start(steal = false): Promise<void> {
    this.state = lacking() ?? 'starting';
    if (this.state !== 'starting') return;
    // Its worker could not be replaced, and it has kept the lock.
    if (this.holding) return this.launch();
    const options = steal ? { steal } : { signal: AbortSignal.timeout(PATIENCE_MS) };
    try {
      await navigator.locks.request(LOCK, options, async () => {
        this.holding = true;
        await this.launch();
        if (this.worker) await new Promise(() => undefined);
      });
    } catch (error) {
      this.stop();
      this.state = error instanceof Error && error.name === 'SecurityError' ? REFUSED : ELSEWHERE;
    }
    this.holding = false;
  }

  /** One at a time, so that a reply needs no id, and a crash takes only its own request. */
  send(request: string): Promise<string> {
    const reply = this.queue.then(() => this.exchange(request));
    this.queue = reply.catch(() => undefined);
    return reply;
  }

  private async exchange(request: string): Promise<string> {
    let report = await this.ask(request);
    if (report?.type === 'lost') report = await this.launch().then(() => this.ask(request));
    if (report?.type !== 'reply') throw new Error('The app is not running.');
    // SQLite rolls back what the old worker left unfinished.
    if (report.crashed) await this.launch();
    return report.reply;
  }

  private async launch(): Promise<void> {
    for (let waited = 0; this.holding; waited += RETRY_MS) {
      this.stop();
      this.worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
      const report = await this.ask();
      if (report?.type === 'open') return void (this.state = 'running');
      const hindrance = report?.type === 'shut' ? hindranceOf(report) : NOT_LOADED;
      this.stop();
      if (hindrance !== STILL_HELD || waited >= PATIENCE_MS) return void (this.state = hindrance);
      await new Promise((rested) => setTimeout(rested, RETRY_MS));
    }
  }

  /** The worker's next report. Nothing if it has failed or been stopped. */
  private ask(request?: string): Promise<Report | undefined> {
    const { worker } = this;
    return new Promise((resolve) => {
      if (!worker) return resolve(undefined);
      worker.onmessage = ({ data }: MessageEvent<Report>) => resolve(data);
      worker.onerror = () => resolve(undefined);
      if (request !== undefined) worker.postMessage(request);
    });
  }

  private stop(): void {
    this.worker?.dispatchEvent(new Event('error'));
    this.worker?.terminate();
    this.worker = undefined;
  }
}

export const engine = new Engine();
