import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, target } from '../programs';

export const output = (program: string, ...args: string[]) =>
  String(execFileSync(program, args, { cwd: root, stdio: 'pipe' }));

/** What a Rust benchmark prints, as `scripts/bench` built it. `cargo bench` would build the games again. */
export function rustBench(name: string) {
  const { executable } = readFileSync(join(target, 'bench-programs.jsonl'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
    .find((built) => built.target?.name === name && built.target.kind.includes('bench'));
  return output(executable, '--bench');
}
