import type { Page } from '@playwright/test';

type Message = Record<string, unknown>;

/** No player's tap should bring one of these. */
const FAULTS = ['internal', 'storage', 'not_saved', 'bad_request'];
/** Replies that change nothing, whatever was asked. */
const READS = ['answer', 'log', 'report', 'photo', 'pong', 'seated', 'lobby', 'error'];
const LOOKS =
  /^(view|open_battle|resume|invitation|table_cards|catalogue|battles|campaigns|models|forces|rosters|rule_sets|scenarios|own_scenarios|draft_scenario)$/;

/** What one page asks and is answered, over HTTP or a guest's socket. */
export class Traffic {
  /** The requests that changed something, each once however often it was sent. */
  readonly done: Message[] = [];
  readonly faults: string[] = [];
  /** Goes up with every request and reply. */
  count = 0;
  private overHttp = new Set<unknown>();
  private overSocket: Message[] = [];

  constructor(page: Page) {
    page.on(
      'request',
      (request) => request.url().endsWith('/api') && (this.overHttp.add(request), this.count++),
    );
    page.on('requestfailed', (request) => this.overHttp.delete(request));
    page.on('requestfinished', async (request) => {
      if (!this.overHttp.has(request)) return;
      // A page that has gone takes its replies with it.
      const reply = await (await request.response().catch(() => null))?.json().catch(() => null);
      if (reply) this.hear(request.postDataJSON(), reply);
      this.overHttp.delete(request);
    });
    page.on('websocket', (socket) => {
      const asked: Message[] = (this.overSocket = []);
      socket.on('framesent', ({ payload }) => (asked.push(JSON.parse(String(payload))), this.count++));
      socket.on('framereceived', ({ payload }) => {
        const reply = JSON.parse(String(payload));
        if (['dismissed', 'displaced'].includes(reply.type)) asked.length = 0;
        else if (!['battle', 'patch'].includes(reply.type)) this.hear(asked.shift() ?? {}, reply);
      });
      socket.on('close', () => (asked.length = 0));
    });
    page.on('pageerror', (error) => this.faults.push(`Uncaught: ${error.stack}`));
    page.on(
      'console',
      (message) => message.type() === 'error' && this.faults.push(`Console: ${message.text()}`),
    );
  }

  get unanswered() {
    return this.overHttp.size + this.overSocket.filter(({ type }) => type !== 'ping').length;
  }

  forget() {
    [this.overHttp, this.overSocket] = [new Set(), []];
  }

  private hear(request: Message, reply: Message) {
    this.count++;
    const isOutOfRange = /is too (large|small)/.test(reply.message as string);
    if (FAULTS.includes(reply.code as string) && !isOutOfRange)
      this.faults.push(`${JSON.stringify(request)} got ${reply.code}: ${reply.message}`);
    const isResent = request.id !== undefined && this.done.some(({ id }) => id === request.id);
    if (!READS.includes(reply.type as string) && !LOOKS.test(request.type as string) && !isResent)
      this.done.push(request);
  }
}
