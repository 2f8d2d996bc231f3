import { expect, type CDPSession, type Page } from '@playwright/test';
import type { WiFi } from '../browser/wifi';
import type { Chance } from './chance';
import { aimAt, enter, isStillAt, mapInSight, offered, wasClicked, type Offered } from './controls';
import { Traffic } from './traffic';

type Spot = { x: number; y: number };
type Choice = Offered & { index: number };

const TYPED = ['1', '2', '3', '12', '70', '', 'Rifle Squad', '0305', '6 x 4 in', '3 5 1', '<b>'];
const TOWARDS_A_TURN = /^(Deploy as shown|Done|Play (the|its)|End (its )?turn|App rolls|Move it|Fired)/;
const DOUBLE_TAP_S = 0.16;

/** One screen at the table, in careless hands. */
export class Device {
  readonly traffic: Traffic;
  private input!: CDPSession;
  /** Taps carry their own times, so that a busy machine cannot make a double tap of two, or two of one. */
  private clock = 0;
  private lately: string[] = [];
  private stalled?: Promise<void>;

  private constructor(
    readonly name: string,
    readonly page: Page,
    private readonly byFinger: boolean,
    private readonly chance: Chance,
    private readonly note: (deed: string) => void,
  ) {
    this.traffic = new Traffic(page);
  }

  /** A guest's. The host's own page is stalled at its requests. */
  wifi?: WiFi;

  static async at(...parts: [string, Page, boolean, Chance, (deed: string) => void]) {
    const device = new Device(...parts);
    const { page } = device;
    device.input = await page.context().newCDPSession(page);
    page.on('popup', (tab) => void tab.close());
    await page.route('**/api', async (route) => {
      await device.stalled;
      await route.continue().catch(() => undefined);
    });
    return device;
  }

  async open(link?: string) {
    if (link) await this.page.goto('about:blank');
    this.traffic.forget();
    await (link ? this.page.goto(link) : this.page.reload());
    await this.controls();
    await this.settled();
  }

  async reload() {
    this.note('reloads');
    await this.open();
  }

  async controls(): Promise<Choice[]> {
    let controls: Offered[] = [];
    const count = async () => (controls = await this.page.evaluate(offered)).length;
    await expect.poll(count, { message: `${this.name} has a screen with no way on` }).toBeGreaterThan(0);
    return controls.map((control, index) => ({ ...control, index }));
  }

  /** True if there was such a button. */
  async tapNamed(name: RegExp) {
    const control = this.chance.pick((await this.controls()).filter((it) => name.test(it.name)));
    if (control) await this.use(control, 'once');
    return control !== undefined;
  }

  async tapAnything(how: 'once' | 'twice' | 'stalled') {
    // Or the one big button would have every tap.
    const freshness = (name: string) => 1 / (1 + this.lately.filter((it) => it === name).length ** 2);
    const control = this.chance.pick(await this.controls(), (it) => it.weight * freshness(it.name)) as Choice;
    this.lately = [control.name, ...this.lately.slice(0, 5)];
    await this.use(control, how);
  }

  /** Picks a counter, and drags it, or taps the ground or another counter. A shot that this sets up is fired. */
  async useTheMap() {
    let map = await this.page.evaluate(mapInSight);
    // A player who is bent on the map first gets it in sight, and then gets a turn.
    for (let taps = 0; taps < 4 && !map?.counters.some((it) => it.isReady); taps++) {
      if (!(await this.tapNamed(map ? TOWARDS_A_TURN : /^(Close|Map|Play on the map)$/)))
        await this.tapAnything('once');
      map = await this.page.evaluate(mapInSight);
    }
    if (!map) return;
    const { left, top, width, height } = map.box;
    const ground = () => ({ x: left + width * this.chance.next(), y: top + height * this.chance.next() });
    const counter = (readyWeight: number) =>
      this.chance.pick(map.counters, (it) => (it.isReady ? readyWeight : 1)) ?? ground();
    const [from, roll] = [counter(50), this.chance.next()];
    const to = roll < 0.5 ? ground() : counter(0.1);
    const deed = roll < 0.15 ? 'drags' : 'taps';
    this.note(`${deed} the map at ${[from, to].map(({ x, y }) => `${x | 0},${y | 0}`).join(' and ')}`);
    if (deed === 'drags') return this.drag(from, to).then(() => this.settled());
    for (const spot of [from, to]) await this.tap(spot).then(() => this.settled());
    await this.tapNamed(/^(Fire$|I can see it|≤)/);
  }

  private async drag(from: Spot, to: Spot) {
    const { mouse } = this.page;
    if (this.byFinger) {
      await this.input.send('Input.dispatchTouchEvent', {
        type: 'touchStart',
        touchPoints: [{ x: from.x, y: from.y }],
      });
      await this.input.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [to] });
      await this.input.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    } else {
      await mouse.move(from.x, from.y);
      await mouse.down();
      await mouse.move(to.x, to.y, { steps: 2 });
      await mouse.up();
    }
  }

  private async use({ index, name, kind }: Choice, how: 'once' | 'twice' | 'stalled') {
    if (kind !== 'button') {
      const text = this.chance.pick(TYPED) as string;
      this.note(`sets “${name}”${kind === 'field' ? ` to “${text}”` : ''}`);
      await this.page.evaluate(enter, [index, text, this.chance.next()] as [number, string, number]);
      return this.settled();
    }
    const spot = await this.page.evaluate(aimAt, index);
    if (!spot) return;
    this.note(`taps “${name}” ${how}`);
    if (how === 'stalled') return this.tapTwiceWhileStalled(spot);
    await this.tap(spot);
    const isClicked = await this.page.evaluate(wasClicked).catch(() => false);
    await this.settled();
    if (how === 'once' || spot.repeats || !isClicked) return;
    const before = this.traffic.done.length;
    await this.tap(spot, DOUBLE_TAP_S);
    await this.settled();
    expect(
      this.traffic.done.slice(before),
      'a doubled action: the second half of a double tap counted',
    ).toEqual([]);
  }

  private async tapTwiceWhileStalled(spot: Spot) {
    const before = this.traffic.done.length;
    let flow = () => this.wifi?.flow();
    if (this.wifi) this.wifi.stall();
    else this.stalled = new Promise((resolve) => (flow = resolve));
    await this.tap(spot);
    await this.painted();
    if (this.traffic.unanswered > 0 && (await this.page.evaluate(isStillAt, spot))) await this.tap(spot);
    await this.painted();
    flow();
    await this.settled();
    const done = this.traffic.done.slice(before).map(({ type, command }) => JSON.stringify([type, command]));
    expect(done, 'a doubled action: a tap counted while the first was unanswered').toEqual([
      ...new Set(done),
    ]);
  }

  private async tap({ x, y }: Spot, after?: number) {
    const timestamp = (this.clock = after
      ? this.clock + after
      : Math.max(this.clock + 0.4, Date.now() / 1000));
    if (this.byFinger) {
      await this.input.send('Input.dispatchTouchEvent', {
        type: 'touchStart',
        touchPoints: [{ x, y }],
        timestamp,
      });
      await this.input.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
    } else {
      const click = { x, y, button: 'left', clickCount: after ? 2 : 1, timestamp } as const;
      await this.input.send('Input.dispatchMouseEvent', { type: 'mousePressed', ...click });
      await this.input.send('Input.dispatchMouseEvent', { type: 'mouseReleased', ...click });
    }
  }

  private painted() {
    return this.page.evaluate(
      () => new Promise((painted) => requestAnimationFrame(() => setTimeout(painted))),
    );
  }

  private async settled() {
    const patience = Date.now() + 60_000;
    for (let seen = -1; this.traffic.unanswered > 0 || seen !== this.traffic.count;) {
      expect(Date.now(), `${this.name} has a request that is never answered`).toBeLessThan(patience);
      seen = this.traffic.count;
      await this.painted();
    }
  }
}
