import { readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { test as base, expect, type Locator, type Page, type Request } from '@playwright/test';
import { Host } from './host';

type Name = string | RegExp;

/**
 * Runs in the page. Gives where to tap a control that is ready, still and uncovered, or else null.
 * One visit does what Playwright's own click does in several, which is most of the suite's time.
 */
async function aimAt(control: Element & { tappedAt?: number }) {
  // Nobody who means two taps on one button makes them as fast as a test does.
  const wait = control.closest('[data-repeats]')
    ? 0
    : (control.tappedAt ?? -Infinity) + 320 - performance.now();
  if (wait > 0) await new Promise((rested) => setTimeout(rested, wait));
  // One listener for the page, so that a click that a test makes by other means counts too.
  const page = window as { stamp?: (click: Event) => void };
  page.stamp ??= (click) =>
    click.composedPath().forEach((it) => Object.assign(it, { tappedAt: performance.now() }));
  addEventListener('click', page.stamp, true);
  control.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
  const centre = () => {
    const { left, top, width, height } = control.getBoundingClientRect();
    return { x: left + width / 2, y: top + height / 2 };
  };
  const { x, y } = centre();
  await new Promise(requestAnimationFrame);
  const isReady = !control.closest(':disabled, [aria-disabled=true]');
  const isStill = centre().x === x && centre().y === y;
  return isReady && isStill && control.contains(document.elementFromPoint(x, y)) ? { x, y } : null;
}

/** Runs in the page. What goes by a socket or to a worker shows only as a control that waits. */
async function isBusyOncePainted() {
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  return document.querySelector('[aria-busy=true]') !== null;
}

/** Runs in the page: the same dice in every run. */
function seedTheDice() {
  const send = fetch;
  window.fetch = (route, options) => {
    const request = String(route).endsWith('api') && JSON.parse(String(options?.body));
    const seeded = request.type === 'new_battle' && { body: JSON.stringify({ ...request, seed: '7' }) };
    return send(route, { ...options, ...seeded });
  };
}

/** Somebody at the table, who knows only what is on the screen. */
export class Player {
  private tapsSoFar = 0;
  private waiting = 0;
  private traffic = 0;

  constructor(
    readonly page: Page,
    readonly host: Host,
    /** False while a test keeps this device's answers from it. */
    private readonly isAnswered = () => true,
  ) {}

  async sitDown() {
    // The page counts the taps, so a budget cannot be met by miscounting.
    await this.page.exposeFunction('countTap', () => this.tapsSoFar++);
    await this.page.addInitScript('addEventListener("pointerdown", () => countTap(), true)');
    await this.page.addInitScript(seedTheDice);
    // A wait for news is open all the time.
    const count = (by: number) => (request: Request) => {
      if (request.url().endsWith('/news')) return;
      this.waiting += by;
      this.traffic++;
    };
    this.page.on('request', count(1));
    this.page.on('requestfinished', count(-1));
    this.page.on('requestfailed', count(-1));
  }

  async launch() {
    await this.page.goto('about:blank');
    await this.page.goto(this.host.url);
  }

  /** Starts a battle behind the UI's back, for tests of what comes later. */
  async joinBattle(request: object, commands: object[] = []) {
    const { id } = await this.host.call({ type: 'new_battle', ...request });
    for (const command of commands) await this.host.call({ type: 'act', battle: id, command });
    await this.launch();
    await expect(this.button('Menu')).toBeVisible();
    return id;
  }

  button(name: Name, within: Page | Locator = this.page) {
    return within.getByRole('button', { name, exact: true });
  }

  region(name: string) {
    return this.page.getByRole('region', { name, exact: true });
  }

  link(name: Name) {
    return this.page.getByRole('link', { name });
  }

  field(label: string) {
    return this.page.getByLabel(label, { exact: true });
  }

  toggle(name: Name) {
    return this.page.getByRole('switch', { name });
  }

  /** What a tap downloads. */
  async download(target: Name) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), this.tap(target)]);
    return readFileSync(await download.path(), 'utf8');
  }

  get sheet() {
    return this.page.getByRole('dialog');
  }

  /** What a screen reader is told: the last action, then the prompt. */
  get news() {
    return this.page.locator('main > [role=status]');
  }

  /** A unit's tile on the board. */
  unit(name: string) {
    return this.page
      .locator('.column:not([aria-label=Buildings])')
      .getByRole('button')
      .filter({ has: this.page.locator('.name').getByText(name, { exact: true }) });
  }

  async tap(...targets: (Name | Locator)[]) {
    for (const target of targets) {
      const control = typeof target === 'string' || target instanceof RegExp ? this.button(target) : target;
      const { traffic } = this;
      let spot = await control.evaluate(aimAt);
      // The answer to what was typed or chosen can move the control from under the finger.
      if (this.waiting > 0 || this.traffic !== traffic) {
        await this.settled();
        spot = await control.evaluate(aimAt);
      }
      await (spot ? this.page.mouse.click(spot.x, spot.y) : control.click());
      await this.settled();
    }
  }

  /** Taps, and waits for the news of it. */
  async told(news: string, ...targets: (Name | Locator)[]) {
    await this.tap(...targets);
    await expect(this.news).toContainText(news);
  }

  /** Picks from the last list that has this label. */
  async pick(label: string, option: string) {
    await this.field(label).last().selectOption({ label: option });
    await this.settled();
  }

  /** Taps an option of a labelled choice. */
  async choose(group: Name, option: string) {
    await this.tap(this.button(option, this.page.getByRole('group', { name: group }).first()));
  }

  /** A phone shows one force at a time. */
  async lookAt(side: string) {
    await expect(this.button('Menu')).toBeVisible();
    const tab = this.page.getByRole('navigation').getByRole('button', { name: side });
    if (await tab.isVisible()) await this.tap(tab);
  }

  async settled() {
    // A reply that arrives during a frame may not be on the screen until the next.
    for (let seen = -1, busy = false; this.waiting > 0 || seen !== this.traffic || busy;) {
      seen = this.traffic;
      busy = await this.page.evaluate(isBusyOncePainted).catch((error) => {
        // Some taps reload the page.
        if (!error.message.includes('Execution context was destroyed')) throw error;
        this.waiting = 0;
        return false;
      });
      busy &&= this.isAnswered();
    }
  }

  async tapsFor(action: () => Promise<unknown>) {
    const before = this.tapsSoFar;
    await action();
    return this.tapsSoFar - before;
  }

  async visit(...targets: (Name | Locator)[]) {
    await this.tap(...targets);
    await this.inspect();
  }

  /** WCAG 2.2 AA by axe, no sideways scroll, and every button big enough for a thumb. */
  async inspect() {
    await this.settled();
    const tags = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];
    // The page has no frames and only faults are wanted, which spares axe most of its time.
    // So does loading it only once in a page.
    const axeSource = (await this.page.evaluate(() => 'axe' in window)) ? ';' : undefined;
    const axe = new AxeBuilder({ page: this.page, axeSource })
      .setLegacyMode()
      .options({ resultTypes: ['violations'] });
    const { violations } = await axe.withTags(tags).analyze();
    expect(
      violations.flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
      ),
    ).toEqual([]);
    const faults = await this.page.evaluate(() => {
      const scrolls = (it: Element) =>
        it === document.documentElement || getComputedStyle(it).overflowX === 'auto';
      const wide = [...document.querySelectorAll('*')].filter(
        (it) => scrolls(it) && it.scrollWidth > it.clientWidth,
      );
      const small = [...document.querySelectorAll<HTMLElement>('button, a')].filter(
        (it) => it.checkVisibility() && Math.min(it.offsetWidth, it.offsetHeight) < 44,
      );
      return [...wide, ...small].map((it) => it.outerHTML.slice(0, 200));
    });
    expect(faults).toEqual([]);
  }
}

export function watchForErrors(page: Page, errors: string[]) {
  page.on('pageerror', (error) => errors.push(error.message));
  page.on(
    'console',
    (message) => message.text().includes('Content Security Policy') && errors.push(message.text()),
  );
}

export const test = base.extend<{ player: Player }>({
  player: async ({ page }, use, info) => {
    const host = new Host(info.outputPath('data'));
    const errors: string[] = [];
    watchForErrors(page, errors);
    await host.start();
    const player = new Player(page, host);
    await player.sitDown();
    await use(player);
    await host.kill();
    expect(errors).toEqual([]);
  },
});

export { expect };

export const file = (contents: string | Buffer, name = 'file') => ({
  name,
  mimeType: 'text/plain',
  buffer: Buffer.from(contents),
});

export const orchard = { source: { scenario: 'the-orchard' } };

export const tenASide = {
  source: {
    quick: ['Blue', 'Red'].map((name) => ({ name, force: { squads: { squads: 10, figures: 10 } } })),
  },
};
