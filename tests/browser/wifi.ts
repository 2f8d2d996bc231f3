import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';

/** The browser maps this to loopback. Under it a page is not a secure context, as a guest's never is. */
export const HOST_NAME = 'table.test';

/** One phone's link to the host, on loopback, which can be cut as Wi-Fi is: without a word to either end. */
export class WiFi {
  private readonly sockets = new Set<Socket>();
  private carrying = { up: true, down: true };
  private isStalled = false;
  private readonly server = createServer((phone) => this.carry(phone));

  private constructor(private readonly hostPort: number) {}

  static async to(link: string) {
    const wifi = new WiFi(Number(new URL(link).port));
    await once(wifi.server.listen(0, '127.0.0.1'), 'listening');
    return wifi;
  }

  /** The host's link as this phone reaches it. */
  through(link: string) {
    return `http://${HOST_NAME}:${(this.server.address() as AddressInfo).port}/${new URL(link).hash}`;
  }

  get bringsAnswers() {
    return this.carrying.down && !this.isStalled;
  }

  /** With `up`, what the phone sends still arrives, and only the answers are lost. */
  cut({ up = false } = {}) {
    this.carrying = { up, down: false };
  }

  /** Nothing is lost, but nothing gets through until `flow`. */
  stall() {
    this.isStalled = true;
    this.sockets.forEach((socket) => socket.pause());
  }

  flow() {
    this.isStalled = false;
    this.sockets.forEach((socket) => socket.resume());
  }

  mend() {
    this.isStalled = false;
    this.sockets.forEach((socket) => socket.destroy());
    this.carrying = { up: true, down: true };
  }

  close() {
    this.mend();
    this.server.close();
  }

  private carry(phone: Socket) {
    const host = connect(this.hostPort, '127.0.0.1');
    for (const [from, to, way] of [
      [phone, host, 'up'],
      [host, phone, 'down'],
    ] as const) {
      this.sockets.add(from);
      from.on('data', (data) => this.carrying[way] && to.write(data));
      from.on('error', () => from.destroy());
      from.on('close', () => (this.sockets.delete(from), to.end()));
    }
  }
}
