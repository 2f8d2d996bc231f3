// Firefox and WebKitGTK, as the system has them. Playwright drives only its own builds of these.
import { execFileSync, execSync, spawn, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { connect, type Socket } from 'node:net';
import { expect, test } from '@playwright/test';
import { emptyFolder } from '../programs';
import { Driven, freePort } from '../webdriver';
import type { Machine } from './machine';

const firstOf = (command: string) => String(execSync(`${command} || true`, { shell: 'bash' })).split('\n')[0];

export abstract class Browser extends Driven {
  protected readonly home = mkdtempSync(`${emptyFolder()}/`);

  constructor(private readonly machine?: Machine) {
    super();
  }

  abstract launch(): Promise<void>;

  /** Gives the port at which the test reaches what the command serves at `port`. */
  protected async spawn(command: string[], port: number, settings: NodeJS.ProcessEnv) {
    const folders = ['CONFIG', 'DATA', 'CACHE'].map((kind) => [`XDG_${kind}_HOME`, `${this.home}/${kind}`]);
    const bus = `unix:path=${this.home}/no-bus`;
    const env = {
      ...process.env,
      ...settings,
      ...Object.fromEntries(folders),
      HOME: this.home,
      DBUS_SESSION_BUS_ADDRESS: bus,
    };
    const options: SpawnOptions = { env, stdio: 'ignore', detached: true };
    this.driver = this.machine?.spawn(command, options) ?? spawn(command[0], command.slice(1), options);
    return this.machine?.expose(port) ?? port;
  }

  async shoot(firer: string, target: string) {
    await this.tap(firer, target, '28 in', 'Fire');
    await this.shows(` at ${target} (28 in`);
  }

  shows(text: string, within = 'body') {
    return expect.poll(() => this.text(within), { timeout: 30_000 }).toContain(text);
  }

  /** The same dice in every run, whether the app is in a host or in a worker. */
  seedTheDice() {
    return this.run(`
      const script = (text) => text.replace('"type":"new_battle"', '$&,"seed":"7"');
      const [send, post] = [fetch.bind(window), Worker.prototype.postMessage];
      window.fetch = (route, options) => send(route, { ...options, body: script(options.body) });
      Worker.prototype.postMessage = function (text) { post.call(this, script(text)); };`);
  }

  /** What a camera reads from the QR code. It is drawn again here, since WebKit's driver can hang on a screenshot. */
  async scan() {
    const picture = await this.run(`
      const code = document.querySelector('figure svg');
      const side = 6 * code.viewBox.baseVal.width;
      const canvas = Object.assign(document.createElement('canvas'), { width: side, height: side });
      const pen = canvas.getContext('2d');
      pen.fillStyle = getComputedStyle(code).backgroundColor;
      pen.fillRect(0, 0, side, side);
      pen.fillStyle = getComputedStyle(code).fill;
      pen.scale(6, 6);
      pen.fill(new Path2D(code.querySelector('path').getAttribute('d')));
      return canvas.toDataURL().split(',')[1];`);
    const file = test.info().outputPath('code.png');
    writeFileSync(file, picture, 'base64');
    const only = ['--quiet', '--raw', '--nodbus', '-Sdisable', '-Sqrcode.enable'];
    return String(execFileSync('zbarimg', [...only, file])).trim();
  }
}

/** With no graphics card, these are much the cheaper way to draw. */
const PLAIN_DRAWING = { WEBKIT_DISABLE_COMPOSITING_MODE: '1', WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1' };

/** At a phone's size. It needs a display: `xvfb-run` gives one. */
export class WebKit extends Browser {
  async launch() {
    const binary = firstOf('ls /usr/lib{/*,exec}/webkit2gtk-4.1/MiniBrowser 2>/dev/null');
    // Safari has these on.
    const args = ['--automation', '--features=StorageAPI,FileSystem,AccessHandle'];
    await expect(async () => {
      await this.kill();
      const port = await freePort();
      const reached = await this.spawn(['WebKitWebDriver', `--port=${port}`], port, PLAIN_DRAWING);
      // The driver waits for ever on a browser that has failed to open the display.
      const impatience = setTimeout(() => this.kill(), 40_000);
      await this.begin(reached, { 'webkitgtk:browserOptions': { binary, args } }).finally(() =>
        clearTimeout(impatience),
      );
    }).toPass({ timeout: 100_000 });
    await this.send('/window/rect', { width: 500, height: 900 });
  }
}

const PREFERENCES = {
  // It has no name to look up, and must not call home.
  'network.dns.disabled': true,
  'network.manage-offline-status': false,
  // These only save time.
  'fission.autostart': false,
  'dom.ipc.processPrelaunch.enabled': false,
  'ui.prefersReducedMotion': 1,
  'javascript.options.wasm_optimizingjit': false,
};

const COMMANDS: Record<string, string> = {
  '/session': 'NewSession',
  '/url': 'Navigate',
  '/element': 'FindElement',
  '/click': 'ElementClick',
  '/execute/sync': 'ExecuteScript',
};

/** Debian has no geckodriver. Firefox takes the same commands itself, as JSON after its length and a colon. */
export class Firefox extends Browser {
  private socket!: Socket;
  private unread = Buffer.alloc(0);

  async launch() {
    const [port, profile] = [await freePort(), `${this.home}/profile`];
    const preferences = Object.entries({ ...PREFERENCES, 'marionette.port': port });
    mkdirSync(profile);
    writeFileSync(
      `${profile}/user.js`,
      preferences.map(([name, it]) => `user_pref("${name}", ${it});\n`).join(''),
    );
    const binary = process.env.FIREFOX || firstOf('command -v firefox-esr firefox');
    const args = ['--headless', '--marionette', '--no-remote', '--profile', profile];
    const reached = await this.spawn([binary, ...args], port, { DISPLAY: undefined });
    await expect(() => {
      this.socket = connect(reached, '127.0.0.1').on('error', () => undefined);
      this.socket.on('data', (data) => (this.unread = Buffer.concat([this.unread, data])));
      return this.receive();
    }).toPass({ timeout: 90_000, intervals: [300] });
    await this.send('/session');
  }

  private async receive() {
    for (;;) {
      const start = this.unread.indexOf(':') + 1;
      const end = start + parseInt(this.unread.toString('ascii', 0, start));
      if (end <= this.unread.length) {
        const message = JSON.parse(this.unread.toString('utf8', start, end));
        this.unread = this.unread.subarray(end);
        return message;
      }
      if (this.socket.destroyed) throw new Error('Firefox has hung up.');
      const waiting = new AbortController();
      await Promise.race(['data', 'close'].map((event) => once(this.socket, event, waiting))).finally(() =>
        waiting.abort(),
      );
    }
  }

  protected async send(path: string, body: object = {}) {
    const [, id, rest = path] = /^\/element\/(.+)(\/click)$/.exec(path) ?? [];
    const message = JSON.stringify([0, 1, `WebDriver:${COMMANDS[rest]}`, { id, ...body }]);
    this.socket.write(`${Buffer.byteLength(message)}:${message}`);
    const [, , error, result] = await this.receive();
    if (error) throw new Error(`${path} ${JSON.stringify(body)}: ${error.error} ${error.message}`);
    return result?.value;
  }
}
