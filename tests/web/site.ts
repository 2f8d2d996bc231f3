import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { target } from '../programs';

export const FOLDER = join(target, 'site');
const PATH = '/clubs/tuesday/';
const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
};

/** A plain file host with what `scripts/web` built, under a sub-path. */
export class Site {
  url = '';
  readonly served = new Map<string, Buffer>();
  withheld = /^$/;
  /** Makes it another release. */
  edit = (_file: string, body: Buffer) => body;

  private readonly server = createServer(({ url = '' }, response) => {
    const file = url.slice(PATH.length) || 'index.html';
    if (!url.startsWith(PATH) || !existsSync(join(FOLDER, file)) || this.withheld.test(file))
      return void response.writeHead(404).end();
    const body = this.edit(file, readFileSync(join(FOLDER, file)));
    this.served.set(file, body);
    // So that only the service worker can make it work offline.
    const headers = {
      'content-type': TYPES[extname(file)] ?? 'application/octet-stream',
      'cache-control': 'no-store',
    };
    response.writeHead(200, headers).end(body);
  });

  async start() {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    this.url = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}${PATH}`;
  }

  stop() {
    this.server.close().closeAllConnections();
  }
}

/** An `edit` that puts `script` at the head of the worker's own. */
export const inWorker = (script: string) => (file: string, body: Buffer) =>
  file.startsWith('assets/worker') ? Buffer.from(`${script};\n${body}`) : body;
