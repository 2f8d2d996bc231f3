import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { built, emptyFolder, kill } from '../programs';

/** `adjutant-cli serve` on a data folder of its own. */
export class Host {
  url = '';
  private process?: ChildProcess;

  constructor(readonly data: string) {}

  async start() {
    const address = this.url ? new URL(this.url).host : '127.0.0.1:0';
    const args = ['serve', '--json', '--listen', address, '--data', this.data];
    const child = spawn(built('adjutant-cli'), args, {
      stdio: ['ignore', 'pipe', 'inherit'],
      detached: true,
      cwd: emptyFolder(),
    });
    this.process = child;
    const [line] = await once(child.stdout, 'data');
    this.url = JSON.parse(String(line)).url;
  }

  async kill() {
    if (this.process) await kill(this.process);
  }

  /** Every battle has a seed, so that no test can fail by chance. */
  async call(request: object) {
    const isNew = 'type' in request && request.type === 'new_battle';
    const body = JSON.stringify(isNew ? { seed: '7', ...request } : request);
    const reply = await (await fetch(`${this.url}api`, { method: 'POST', body })).json();
    if (reply.type === 'error') throw new Error(reply.message);
    return reply;
  }
}
