// How time and memory grow, through `adjutant-cli rpc` on a disk.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { test } from '@playwright/test';
import { built } from '../programs';
import { median, rounded, within } from './figures';

type Call = (request: object) => Promise<{ reply: string; seconds: number }>;

/** Gives what `work` does, and how many bytes the process grew by at its peak. */
async function inAProcess<T>(folder: string, work: (call: Call) => Promise<T>) {
  const child = spawn(built('adjutant-cli'), ['rpc', '--data', test.info().outputPath(folder)]);
  const replies = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const peak = () =>
    1024 * Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, 'utf8'))?.[1]);
  const call: Call = async (request) => {
    const [line, start] = [`${JSON.stringify(request)}\n`, performance.now()];
    child.stdin.write(line);
    const reply: string = (await replies.next()).value;
    if (reply.startsWith('{"type":"error"')) throw new Error(reply);
    return { reply, seconds: (performance.now() - start) / 1000 };
  };
  await call({ type: 'resume' });
  const idle = peak();
  const done = { result: await work(call), bytes: peak() - idle };
  child.stdin.end();
  await once(child, 'exit');
  return done;
}

async function repeatedly<T>(times: number, work: (time: number) => Promise<T>) {
  const results = [];
  for (let time = 0; time < times; time++) results.push(await work(time));
  return results;
}

const newBattle = (squads: number) => ({
  type: 'new_battle',
  seed: '7',
  source: { quick: ['Blue', 'Red'].map((name) => ({ name, force: { squads: { squads, figures: 8 } } })) },
});
const act = (command: object) => ({ type: 'act', battle: 1, command });
const bonus = (points: number) => act({ type: 'correct', correction: { type: 'bonus', side: 0, points } });

test('a long log', async () => {
  const { result: file } = await inAProcess('seed', async (call) => {
    for (const request of [newBattle(10), bonus(1), bonus(2)]) await call(request);
    return JSON.parse(JSON.parse((await call({ type: 'export_battle', battle: 1 })).reply).text);
  });
  const [short, long] = await repeatedly(2, async (isLong) => {
    // Whole checkpoints apart, so that both replay as much.
    const [folder, events] = isLong ? ['long', 100_008] : ['short', 1000];
    const log = Array.from({ length: events }, (_, at) => file.log[at && 1 + (at % 2)]);
    await inAProcess(folder, (call) =>
      call({ type: 'import_battle', file: { text: JSON.stringify({ ...file, log }) } }),
    );
    const opens = await repeatedly(15, () =>
      inAProcess(folder, (call) => call({ type: 'open_battle', battle: 1 })),
    );
    const { result: steps } = await inAProcess(folder, (call) =>
      repeatedly(200, async () => [await call(bonus(3)), await call({ type: 'undo', battle: 1 })]),
    );
    return [steps.map(([it]) => it), steps.map(([, it]) => it), opens.map((it) => it.result)].map((runs) =>
      median(runs.map((it) => it.seconds)),
    );
  });
  ['A command', 'An undo', 'Reopening'].forEach((what, at) =>
    within(`${what} at 100,000 events, beside 1,000`, long[at], short[at], 2),
  );
});

/** `prepare` fills the folder, and `requests` are then timed in a new process. */
async function tenfold(
  what: string,
  size: number,
  requests: (size: number) => object[],
  prepare?: (size: number) => object[],
) {
  const [small, large] = await repeatedly(2, async (isLarge) => {
    const scaled = isLarge ? size : size / 10;
    const send = (all: object[]) => async (call: Call) =>
      (await repeatedly(all.length, (at) => call(all[at]))).reduce((sum, it) => sum + it.seconds, 0);
    if (prepare) await inAProcess(`${scaled}`, send(prepare(scaled)));
    const runs = await repeatedly(7, (run) =>
      inAProcess(prepare ? `${scaled}` : `${scaled}-${run}`, send(requests(scaled))),
    );
    return { seconds: median(runs.map((it) => it.result)), bytes: median(runs.map((it) => it.bytes)) };
  });
  within(`${what}, beside a tenth: time`, large.seconds, small.seconds, 12);
  within(
    `${what}, beside a tenth: memory`,
    large.bytes,
    small.bytes,
    12,
    (bytes) => `${rounded(bytes / 1e6)} MB`,
  );
}

test('a large battle', () =>
  tenfold('A battle of 200 squads', 200, (squads) => [
    newBattle(squads / 2),
    act({ type: 'play_card', card: 4 }),
    ...[0, 1, 2].map((firer) => act({ type: 'fire', firer, target: squads / 2 + firer, range: 6 })),
    act({ type: 'end_turn' }),
    { type: 'undo', battle: 1 },
  ]));

test('a large roster', () =>
  tenfold('A roster of 2,000 units', 2000, (length) => [
    {
      type: 'import_roster',
      file: {
        text: ['Unit,Figures,Weapon', ...Array.from({ length }, (_, at) => `Squad ${at},8,Rifle`)].join('\n'),
      },
    },
    { type: 'roster', roster: 1 },
    { type: 'export_roster', roster: 1, format: 'csv' },
  ]));

test('many battles', () =>
  tenfold(
    '1,000 stored battles',
    1000,
    (battle) => [{ type: 'battles' }, { type: 'open_battle', battle }],
    (length) => Array.from({ length }, () => newBattle(10)),
  ));
