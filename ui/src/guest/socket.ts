interface Listener {
  opened: () => void;
  heard: (message: unknown) => void;
  lost: () => void;
}

const QUIET_MS = 3000;
const PATIENCE_MS = 5000;
/** A phone that wakes should not wait long on a link that died while it slept. */
const WAKING_PATIENCE_MS = 1500;
const LONGEST_PAUSE_MS = 2000;

/** A WebSocket that is kept alive. A sleeping phone's often dies with no event, so silence counts as lost. */
export class Socket {
  private socket?: WebSocket;
  private timer?: ReturnType<typeof setTimeout>;
  private pause = 0;
  private stopped = false;

  /** `ping` sends anything that the host will answer. */
  constructor(
    private readonly listener: Listener,
    private readonly ping: () => void,
  ) {
    document.addEventListener('visibilitychange', () => document.hidden || this.wake());
    addEventListener('online', () => this.wake());
    addEventListener('offline', () => this.socket && this.drop());
  }

  start(): void {
    this.stopped = false;
    this.release();
    const socket = new WebSocket(`ws://${location.host}/seat`);
    socket.onopen = this.listener.opened;
    socket.onclose = () => this.drop();
    socket.onmessage = ({ data }: MessageEvent<string>) => {
      this.pause = 0;
      this.after(QUIET_MS, () => this.probe(PATIENCE_MS));
      this.listener.heard(JSON.parse(data));
    };
    this.socket = socket;
    this.after(PATIENCE_MS, () => this.drop());
  }

  stop(): void {
    this.stopped = true;
    this.release();
  }

  send(message: object): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  private probe(patience: number): void {
    this.ping();
    this.after(patience, () => this.drop());
  }

  private wake(): void {
    if (this.stopped) return;
    if (this.socket?.readyState === WebSocket.OPEN) this.probe(WAKING_PATIENCE_MS);
    else this.start();
  }

  private drop(): void {
    this.release();
    this.listener.lost();
    // At random, so that a hall of phones does not come back at one instant.
    this.after(this.pause * (0.5 + Math.random()), () => this.start());
    this.pause = Math.min(LONGEST_PAUSE_MS, 2 * this.pause + 200);
  }

  private release(): void {
    clearTimeout(this.timer);
    if (this.socket) Object.assign(this.socket, { onopen: null, onclose: null, onmessage: null }).close();
    this.socket = undefined;
  }

  private after(milliseconds: number, work: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(work, milliseconds);
  }
}
