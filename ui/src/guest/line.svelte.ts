import type { ReplyOf } from '../api/client';
import { device, type GuestLine } from '../api/device.svelte';
import { postsOf } from '../api/seats';
import type { Greeting, Reply, Request, Seat } from '../api/wire';
import { Battle } from '../battle/battle.svelte';
import { present } from '../parts/present';
import { notices } from '../shell/notices.svelte';
import { currentPass, deviceId, deviceName, keep } from './pass';
import { patched, type Operation } from './patch';
import { Socket } from './socket';

type Heard =
  | Reply
  | { type: 'patch'; patch: Operation[] }
  | { type: 'pong'; now: number }
  | { type: 'dismissed' | 'displaced' };

type Stage =
  | { name: 'connecting' }
  | { name: 'lobby'; lobby: ReplyOf<'lobby'> }
  | { name: 'seated'; battle: Battle }
  | { name: 'turned away'; why: string }
  | { name: 'ended'; why: string }
  | { name: 'displaced' };

const FREED = 'This seat has been freed, or the invitation has ended.';
const NO_CODE = 'This address has no code. Scan the host’s code, or the card on your team’s table.';

/** A guest's line to the host: it finds its seat, keeps the battle current, and sends again what was not answered. */
export class Line implements GuestLine {
  stage: Stage = $state.raw({ name: 'connecting' });
  pass = currentPass();
  /** It has lost a team's seat, and is asking whether a second card has only taken its place. */
  private following = false;
  /** The host has taken this connection's greeting. */
  private admitted = false;
  /** Only one greeting is on its way at a time, or a second could arrive after the first has seated it. */
  private greeting = false;
  private chosen?: Seat;
  private latest?: ReplyOf<'battle'>;
  /** Answers come in this order. Each change has an id, so sending one twice is harmless. */
  private unanswered: { request: Request; resolve: (reply: Reply) => void }[] = [];
  private readonly socket = new Socket(
    { opened: () => this.begin(), heard: (message) => this.hear(message as Heard), lost: () => this.lose() },
    () => (this.admitted ? this.socket.send({ type: 'ping' }) : this.greet()),
  );

  constructor() {
    device.guest = this;
    this.socket.start();
  }

  /** After a new code has been scanned into this page, or another tab has had the seat. */
  restart(): void {
    [this.pass, this.stage] = [currentPass(), { name: 'connecting' }];
    [this.admitted, this.following, this.chosen] = [false, false, undefined];
    this.abandon();
    this.socket.start();
  }

  choose(seat: Seat): void {
    this.chosen = seat;
    this.greet();
  }

  exchange(request: Request): Promise<Reply> {
    if (this.admitted) this.socket.send(request);
    return new Promise((resolve) => this.unanswered.push({ request, resolve }));
  }

  private greet(): void {
    if (this.admitted || this.greeting) return;
    const seat = this.chosen;
    [this.greeting, this.chosen] = [true, undefined];
    const { code, token } = this.pass;
    const greeting: Greeting = token
      ? { type: 'hello', token, patches: true }
      : { type: 'join', code, device: deviceId(), seat, name: deviceName(), patches: true };
    this.socket.send(greeting);
  }

  private begin(): void {
    [this.admitted, this.greeting] = [false, false];
    this.greet();
  }

  private lose(): void {
    if (this.following) this.end({ name: 'ended', why: FREED });
    else [this.admitted, device.cutOff] = [false, true];
  }

  private hear(message: Heard): void {
    switch (message.type) {
      case 'pong':
        return void (device.hostIsAhead = message.now - Date.now());
      case 'dismissed':
        return this.giveUpSeat();
      case 'displaced':
        return this.end({ name: 'displaced' });
      case 'battle':
        return this.show(message);
      case 'patch':
        // Each connection begins with a whole view.
        return this.show(patched(present(this.latest), message.patch));
      default:
        return this.admitted ? this.answer(message as Reply) : this.greeted(message as Reply);
    }
  }

  private show(view: ReplyOf<'battle'>): void {
    [this.latest, device.cutOff] = [view, false];
    if (this.stage.name === 'seated') return this.stage.battle.show(view);
    this.pass = keep({ ...this.pass, seat: view.seat });
    this.stage = { name: 'seated', battle: new Battle(view) };
  }

  private answer(reply: Reply): void {
    this.unanswered.shift()?.resolve(reply.type === 'done' && this.latest ? this.latest : reply);
  }

  private greeted(reply: Reply): void {
    this.greeting = false;
    if (reply.type === 'seated') {
      this.following = false;
      [this.admitted, this.pass] = [true, keep({ ...this.pass, token: reply.token })];
      this.socket.send({ type: 'ping' });
      this.unanswered.forEach(({ request }) => this.socket.send(request));
    } else if (this.following) {
      this.end({ name: 'ended', why: FREED });
    } else if (reply.type === 'lobby') {
      [this.stage, device.cutOff] = [{ name: 'lobby', lobby: reply }, false];
      if (this.chosen) this.greet();
    } else if (reply.type === 'error' && reply.code === 'forbidden') {
      if (this.pass.token) this.giveUpSeat();
      else this.end({ name: 'turned away', why: this.pass.code ? reply.message : NO_CODE });
    } else if (reply.type === 'error') {
      notices.show({ text: reply.message, bad: true });
    }
  }

  /** The code may still be good for another seat. */
  private giveUpSeat(): void {
    this.pass = keep({ code: this.pass.code });
    const seat = this.stage.name === 'seated' ? this.stage.battle.now.seat : undefined;
    if (this.unanswered.some(({ request }) => request.type === 'leave')) {
      this.end({ name: 'ended', why: 'You have left your seat.' });
    } else if (seat && postsOf(seat).length === 0) {
      this.end({ name: 'ended', why: FREED });
    } else {
      this.restart();
      this.following = seat !== undefined;
    }
  }

  private end(stage: Stage): void {
    this.socket.stop();
    [this.stage, this.admitted, device.cutOff] = [stage, false, false];
    this.abandon();
  }

  private abandon(): void {
    const refusal: Reply = { type: 'error', code: 'refused', message: 'This phone no longer has its seat.' };
    for (const { request, resolve } of this.unanswered.splice(0))
      resolve(request.type === 'leave' ? { type: 'done' } : refusal);
  }
}
