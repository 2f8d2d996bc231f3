import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { expect } from '@playwright/test';
import { kill } from './programs';

/** A page drops a second tap on one spot that comes sooner, as half of a double tap. */
const BETWEEN_TAPS_MS = 320;

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** A page that Playwright cannot drive, and WebDriver can. */
export class Driven {
  protected driver?: ChildProcess;
  private base = '';

  /** Once the driver has been spawned. Gives the moment at which the session was asked for. */
  protected async begin(port: number, alwaysMatch: object) {
    this.base = `http://127.0.0.1:${port}`;
    await expect(() => this.send('/status')).toPass({ timeout: 20_000 });
    const started = performance.now();
    this.base += `/session/${(await this.send('/session', { capabilities: { alwaysMatch } })).sessionId}`;
    await this.send('/timeouts', { implicit: 20_000 });
    return started;
  }

  /** The browser is in the driver's process group, and dies with it. */
  async kill() {
    if (this.driver) await kill(this.driver);
  }

  protected async send(path: string, body?: object) {
    const response = await fetch(this.base + path, body && { method: 'POST', body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path} ${JSON.stringify(body)}: ${value.error} ${value.message}`);
    return value;
  }

  async visit(url: string) {
    await this.send('/url', { url });
  }

  async tap(...texts: string[]) {
    for (const text of texts) {
      await expect(() => this.click(text)).toPass({ timeout: 40_000 });
      await new Promise((rested) => setTimeout(rested, BETWEEN_TAPS_MS));
    }
  }

  private async click(text: string) {
    const value = `(//a | //button[not(@disabled)])[contains(., "${text}") or @aria-label="${text}"]`;
    const [id] = Object.values(await this.send('/element', { using: 'xpath', value }));
    // The driver aims first and presses later, and a font that came between would move the control.
    expect(await this.run('return document.fonts.status')).toBe('loaded');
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
