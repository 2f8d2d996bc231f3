import { execFileSync, spawn, spawnSync, type ChildProcess, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo, type Server } from 'node:net';
import { emptyFolder, kill } from '../programs';

const UNSHARE = ['unshare', '--user', '--map-root-user', '--net'];
/** Where `ip` often is. */
const PATH = `${process.env.PATH}:/usr/sbin:/sbin`;

export const mayMakeMachines = () => spawnSync(UNSHARE[0], [...UNSHARE.slice(1), 'true']).status === 0;

/**
 * A network namespace, within a user namespace of the test's own. So it needs no privilege, cannot touch this
 * machine's interfaces, and goes with its last process.
 */
export class Machine {
  private readonly children: ChildProcess[] = [];
  private readonly doors: Server[] = [];

  private constructor(private readonly relay: ChildProcess) {}

  /** One that is made `beside` another can be wired to it. */
  static async make(beside?: Machine) {
    const [program, ...args] = beside ? [...beside.entrance, 'unshare', '--net'] : UNSHARE;
    const relay = spawn(program, [...args, process.execPath, `${import.meta.dirname}/relay.js`], {
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
      detached: true,
    });
    await once(relay, 'message');
    const machine = new Machine(relay);
    machine.ip('link set lo up');
    return machine;
  }

  private get entrance() {
    return ['nsenter', `--target=${this.relay.pid}`, '--user', '--net', '--preserve-credentials'];
  }

  ip(...commands: string[]) {
    const [program, ...args] = [...this.entrance, 'ip', '-batch', '-'];
    execFileSync(program, args, { input: `${commands.join('\n')}\n`, env: { ...process.env, PATH } });
  }

  /** Each gets an adapter of that name. */
  wireTo(other: Machine, name: string) {
    this.ip(`link add name ${name} type veth peer name ${name} netns ${other.relay.pid}`);
    for (const end of [this, other]) end.ip(`link set ${name} up`);
  }

  /** As when it joins a Wi-Fi: any address that it had is gone. */
  takeAddress(adapter: string, address: string) {
    this.ip(`address flush dev ${adapter}`, `address add ${address}/24 dev ${adapter}`);
  }

  spawn(command: string[], options: SpawnOptions = {}) {
    const [program, ...args] = [...this.entrance, ...command];
    const child = spawn(program, args, { cwd: emptyFolder(), stdio: 'ignore', detached: true, ...options });
    this.children.push(child);
    return child;
  }

  /** Gives a port on the test's own loopback that leads to `port` on this one's. */
  async expose(port: number) {
    const door = createServer({ pauseOnConnect: true }, (socket) => this.relay.send(port, socket));
    this.doors.push(door);
    await once(door.listen(0, '127.0.0.1'), 'listening');
    return (door.address() as AddressInfo).port;
  }

  async close() {
    this.doors.forEach((door) => door.close());
    await Promise.all([...this.children, this.relay].map(kill));
  }
}
