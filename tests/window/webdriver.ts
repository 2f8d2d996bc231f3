import { execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { expect } from '@playwright/test';
import { built, emptyFolder, kill } from '../programs';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** The real Tauri window, driven by WebKitWebDriver. It needs a display: `xvfb-run` gives one. */
export class Window {
  private driver?: ChildProcess;
  private base = '';

  readonly env;

  /** Everything that it stores goes under `home`, and it meets no other program unless it is given a bus. */
  constructor(home: string, bus = `unix:path=${home}/no-bus`) {
    const folders = { XDG_DATA_HOME: `${home}/data`, XDG_CONFIG_HOME: `${home}/config`, ADJUTANT_DATA: '' };
    this.env = { ...process.env, ...folders, DBUS_SESSION_BUS_ADDRESS: bus };
  }

  /** Gives the moment at which the program was asked for. */
  async launch(program = 'adjutant') {
    const port = await freePort();
    const env = { ...this.env, TAURI_WEBVIEW_AUTOMATION: 'true' };
    this.driver = spawn('WebKitWebDriver', [`--port=${port}`], {
      env,
      cwd: emptyFolder(),
      stdio: 'ignore',
      detached: true,
    });
    this.base = `http://127.0.0.1:${port}`;
    await expect(() => this.send('/status')).toPass({ timeout: 20_000 });
    const capabilities = {
      alwaysMatch: {
        'webkitgtk:browserOptions': { binary: built(program), args: ['--listen', '127.0.0.1'] },
      },
    };
    const started = performance.now();
    this.base += `/session/${(await this.send('/session', { capabilities })).sessionId}`;
    await this.send('/timeouts', { implicit: 20_000 });
    return started;
  }

  /** The window is in the driver's process group, and dies with it. */
  async kill() {
    if (this.driver) await kill(this.driver);
  }

  pid() {
    return parseInt(
      String(execFileSync('pgrep', ['--pgroup', `${this.driver?.pid}`, '--exact', 'adjutant'])),
    );
  }

  private async send(path: string, body?: object) {
    const response = await fetch(this.base + path, body && { method: 'POST', body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path} ${JSON.stringify(body)}: ${value.error} ${value.message}`);
    return value;
  }

  async click(text: string) {
    const value = `(//a | //button[not(@disabled)])[contains(., "${text}") or @aria-label="${text}"]`;
    const [id] = Object.values(await this.send('/element', { using: 'xpath', value }));
    await this.send(`/element/${id}/click`, {});
  }

  run(script: string, ...args: unknown[]) {
    return this.send('/execute/sync', { script, args });
  }

  text(of = 'main'): Promise<string> {
    return this.run('return document.querySelector(arguments[0])?.textContent ?? ""', of);
  }

  async screenshot() {
    return Buffer.from(await this.send('/screenshot'), 'base64');
  }
}
