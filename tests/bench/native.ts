import { execFileSync } from 'node:child_process';
import { root } from '../programs';

export const output = (program: string, ...args: string[]) =>
  String(execFileSync(program, args, { cwd: root, stdio: 'pipe' }));

/** What a Rust benchmark prints. The packages are those of `scripts/bench`, so that the features are the same. */
export const rustBench = (name: string) =>
  output('cargo', ...'bench --locked -p adjutant -p adjutant-cli --features bench --bench'.split(' '), name);
