import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { test } from '@playwright/test';

export const root = resolve(import.meta.dirname, '..');

export const target = resolve(root, process.env.CARGO_TARGET_DIR ?? 'target');

/** A program as `cargo build --workspace` leaves it, or as it is installed in the folder PROGRAMS. */
export function built(name: string) {
  return join(process.env.PROGRAMS ?? join(target, 'debug'), name);
}

/** Programs start in one, so that they can lean on nothing around them. */
export function emptyFolder() {
  const folder = test.info().outputPath('empty');
  mkdirSync(folder, { recursive: true });
  return folder;
}

/** As a power cut would: with no chance to tidy up. The child must have been spawned `detached`. */
export async function kill(child: ChildProcess) {
  if (child.pid === undefined || child.exitCode !== null || child.signalCode !== null) return;
  process.kill(-child.pid, 'SIGKILL');
  await once(child, 'exit');
}
