import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { join, resolve } from 'node:path';

export const root = resolve(import.meta.dirname, '..');

/** A program as `cargo build --workspace` leaves it. */
export function built(name: string) {
  return join(resolve(root, process.env.CARGO_TARGET_DIR ?? 'target'), 'debug', name);
}

/** As a power cut would: with no chance to tidy up. The child must have been spawned `detached`. */
export async function kill(child: ChildProcess) {
  if (child.pid === undefined || child.exitCode !== null || child.signalCode !== null) return;
  process.kill(-child.pid, 'SIGKILL');
  await once(child, 'exit');
}
