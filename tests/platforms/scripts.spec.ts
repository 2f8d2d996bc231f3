import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { root } from '../programs';

const succeeds = (script: string) =>
  spawnSync('bash', ['-euc', `source scripts/setup.sh; ${script}`], { cwd: root }).status === 0;

test('the scripts take just those versions of Node that the tools do', () => {
  const versions = [
    '18.20.8',
    '20.18.3',
    '20.19.0',
    '21.7.3',
    '22.11.0',
    '22.13.0',
    '23.11.1',
    '24.0.0',
    '100.0.0',
  ];
  const taken = versions.filter((version) => succeeds(`node_will_do ${version}`));
  expect(taken).toEqual(['20.19.0', '22.13.0', '24.0.0', '100.0.0']);
});

test('no script expands an array that may be empty, which bash 3.2 refuses', () => {
  const risks = readdirSync(`${root}/scripts`).flatMap((name) => {
    const script = readFileSync(`${root}/scripts/${name}`, 'utf8');
    const startEmpty = [...script.matchAll(/(\w+)=\(\)/g)].map(([, array]) => array);
    const expanded = startEmpty.filter((array) => script.includes(`\${${array}[@]}`));
    return [...expanded, ...(script.match(/\w+\[@\]:\d/g) ?? [])].map((array) => `${name} ${array}`);
  });
  // Each of these has been filled by then.
  expect(risks).toEqual(['setup.sh missing', 'setup.sh packages']);
});
