import { commandId } from '../api/client';
import type { Reply, Seat } from '../api/wire';
import { recall, remember } from '../shell/storage';

/** What brings a link back to its seat. Each link has its own, so two tabs never share a seat by accident. */
export interface Pass {
  code: string;
  token?: string;
  seat?: Seat;
}

interface Wallet {
  device: string;
  /** Those that have a token, the latest first. */
  passes: Pass[];
}

const KEY = 'adjutant.pass';
const MOST_PASSES = 8;

/** With storage blocked, a seat lasts until the page closes. */
let held: Wallet = { device: commandId() + commandId(), passes: [] };

function wallet(): Wallet {
  const stored = recall<Partial<Wallet & Pass>>(KEY) ?? {};
  // The first release kept one pass, beside the device.
  const { code, token } = stored;
  const passes = stored.passes ?? (code && token ? [{ code, token }] : held.passes);
  return { device: stored.device ?? held.device, passes };
}

/** A pass with no token is forgotten. */
export function keep(pass: Pass): Pass {
  const { device, passes } = wallet();
  const others = passes.filter(({ code }) => code !== pass.code);
  held = { device, passes: (pass.token ? [pass, ...others] : others).slice(0, MOST_PASSES) };
  remember(KEY, held);
  return pass;
}

export const deviceId = (): string => wallet().device;

/** One for each seat, though a player who holds two teams has it by either card. */
export function passesBeside({ code }: Pass): Pass[] {
  const others = wallet().passes.filter((it) => it.code !== code);
  return others.filter((pass) => pass === others.find(({ token }) => token === pass.token));
}

/** For the code in the address. */
export function currentPass(): Pass {
  const code = location.hash.slice(1);
  return keep(wallet().passes.find((it) => it.code === code) ?? { code });
}

/** Asks the host, since a pass may be from last week's game. */
export function isStillGood({ code, token }: Pass): Promise<boolean> {
  return new Promise((resolve) => {
    const socket = new WebSocket(`ws://${location.host}/seat`);
    socket.onopen = () => socket.send(JSON.stringify({ type: 'hello', token }));
    socket.onclose = () => resolve(false);
    socket.onmessage = ({ data }: MessageEvent<string>) => {
      const reply = JSON.parse(data) as Reply;
      if (reply.type === 'error' && reply.code === 'forbidden') keep({ code });
      resolve(reply.type === 'seated');
      socket.close();
    };
  });
}

/** For the host's list of who is connected. */
export function deviceName(): string {
  const names: [RegExp, string][] = [
    [/iPhone/, 'iPhone'],
    [/iPad/, 'iPad'],
    [/TV|Tizen|Web0S/, 'Television'],
    [/Android.*Mobile/, 'Android phone'],
    [/Android/, 'Android tablet'],
  ];
  return names.find(([mark]) => mark.test(navigator.userAgent))?.[1] ?? 'Browser';
}
