// A benchmark notes its figures, and this prints them all at the end. A missed target is no failure.
import { test } from '@playwright/test';
import type { Reporter, TestCase, TestResult } from '@playwright/test/reporter';
import { present } from '../../ui/src/parts/present';

interface Figure {
  name: string;
  measured: number;
  target: number;
  met: boolean;
  /** What `measured` and `target` are: "times faster". */
  unit: string;
  detail: string;
}

export const percentile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
export const median = (values: number[]) => percentile(values, 0.5);
export const rounded = (value: number) => Number(value.toPrecision(3));
export const ms = (seconds: number) =>
  seconds < 0.001 ? `${rounded(seconds * 1e6)} µs` : `${rounded(seconds * 1000)} ms`;

function note(figure: Figure) {
  test.info().annotations.push({
    type: 'figure',
    description: JSON.stringify({ ...figure, measured: rounded(figure.measured) }),
  });
}

export function faster(name: string, ours: number, peer: number, target: number) {
  note({
    name,
    measured: peer / ours,
    target,
    met: peer / ours >= target,
    unit: 'times faster',
    detail: `${ms(ours)} against ${ms(peer)}`,
  });
}

export function within(name: string, ours: number, beside: number, target: number, shown = ms) {
  note({
    name,
    measured: ours / beside,
    target,
    met: ours / beside <= target,
    unit: 'times as much',
    detail: `${shown(ours)} against ${shown(beside)}`,
  });
}

export function under(name: string, measured: number, target: number, detail: string, unit = 'ms') {
  note({ name, measured, target, met: measured < target, unit, detail });
}

export default class Figures implements Reporter {
  private readonly figures: Figure[] = [];

  onError(error: object) {
    console.error(error);
  }

  onTestEnd({ title }: TestCase, { annotations, errors }: TestResult) {
    for (const error of errors) console.error(`${title}: ${error.message}`);
    this.figures.push(
      ...annotations.filter(({ type }) => type === 'figure').map((it) => JSON.parse(present(it.description))),
    );
  }

  onEnd() {
    const row = (it: Figure) =>
      `| ${it.name} | ${it.detail} | ${it.measured} ${it.unit} | ${it.target} | ${it.met ? 'Met' : '**Missed**'} |`;
    const table = [
      '| what | figures | measured | target | |',
      '|---|---|---|---|---|',
      ...this.figures.map(row),
    ];
    console.log(process.env.AS_JSON ? JSON.stringify(this.figures) : table.join('\n'));
  }

  printsToStdio() {
    return true;
  }
}
