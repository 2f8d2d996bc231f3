import { taps } from '../shell/taps.svelte';
import { device } from './device.svelte';
import { send } from './transport';
import type { BackupOffer, Code, Reply, Request } from './wire';

export type ReplyOf<Type extends Reply['type']> = Extract<Reply, { type: Type }>;

export class Failed extends Error {
  constructor(
    readonly code: Code | 'unreachable',
    message: string,
    readonly backup?: BackupOffer,
  ) {
    super(message);
  }
}

const RESENDS = 2;

async function exchange(request: Request): Promise<Reply> {
  // Only a request with an id can be sent again without the risk of its being done twice.
  const hasId = 'id' in request;
  for (let tries = 0; ; tries++) {
    try {
      return JSON.parse(await send(JSON.stringify(request))) as Reply;
    } catch {
      if (!hasId) throw new Failed('unreachable', 'Adjutant cannot be reached. Is it still running?');
      if (tries === RESENDS) throw new Failed('unreachable', 'Not saved. Adjutant cannot be reached.');
    }
  }
}

/** Throws `Failed` for anything but a reply of the expected type. */
export async function call<Type extends Reply['type']>(
  expected: Type,
  request: Request,
): Promise<ReplyOf<Type>> {
  const reply = await taps.waitFor(device.guest?.exchange(request) ?? exchange(request));
  if (reply.type === 'error') throw new Failed(reply.code, reply.message, reply.backup);
  if (reply.type !== expected) throw new Failed('internal', `Expected ${expected}, but got ${reply.type}.`);
  return reply as ReplyOf<Type>;
}

/** `randomUUID` is missing on a plain http page. */
export function commandId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join('');
}
