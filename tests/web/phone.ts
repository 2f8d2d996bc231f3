import { test as base, chromium, expect, type BrowserContext, type Page } from '@playwright/test';
import { Host } from '../browser/host';
import { Player, watchForErrors } from '../browser/player';
import { Site } from './site';

/** Runs in the page: the same dice in every run, and a way to the worker behind the UI's back. */
function tapTheWorker() {
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (text: string) {
    const ask = (request: string) =>
      new Promise((replied) => {
        this.addEventListener('message', ({ data }) => replied(data.reply), { once: true });
        post.call(this, request);
      });
    Object.assign(window, { ask });
    const request = JSON.parse(text);
    post.call(this, request.type === 'new_battle' ? JSON.stringify({ ...request, seed: '7' }) : text);
  };
}

/** A browser that keeps its profile from one launch to the next. */
export class Phone {
  context!: BrowserContext;
  player!: Player;
  readonly errors: string[] = [];

  constructor(
    readonly site: Site,
    readonly desktop: Host,
  ) {}

  get page() {
    return this.player.page;
  }

  async launch(options: { offline?: boolean } = {}) {
    const { launchOptions, viewport, hasTouch } = base.info().project.use;
    const settings = { ...launchOptions, viewport, hasTouch, ...options };
    this.context = await chromium.launchPersistentContext(base.info().outputPath('profile'), settings);
    await this.context.addInitScript(tapTheWorker);
    return (this.player = await this.visit(this.context.pages()[0]));
  }

  async visit(page: Page) {
    watchForErrors(page, this.errors);
    await page.goto(this.site.url);
    return new Player(page, this.desktop);
  }

  async call(request: object) {
    const reply = JSON.parse(await this.page.evaluate(`ask(${JSON.stringify(JSON.stringify(request))})`));
    if (reply.type === 'error') throw new Error(reply.message);
    return reply;
  }

  async readyForOffline() {
    await expect(this.page.getByText('Ready to play offline.')).toBeVisible();
  }

  async playACard(player = this.player) {
    await player.tap(player.link('Start here'), 'Start the battle', 'Play the 2');
    await expect(player.news).toContainText('Airborne plays the 2.');
  }
}

export const test = base.extend<{ phone: Phone }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern
  phone: async ({}, use, info) => {
    const phone = new Phone(new Site(), new Host(info.outputPath('data')));
    await Promise.all([phone.site.start(), phone.desktop.start()]);
    await use(phone);
    await Promise.all([phone.context?.close(), phone.site.stop(), phone.desktop.kill()]);
    expect(phone.errors).toEqual([]);
  },
});

export { expect };
