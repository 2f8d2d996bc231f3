import { createHash } from 'node:crypto';

/** The same seed makes the same choices. */
export class Chance {
  private drawn = 0;

  constructor(private readonly seed: string) {}

  /** From 0 up to 1. */
  next() {
    return createHash('sha256').update(`${this.seed} ${this.drawn++}`).digest().readUInt32BE() / 2 ** 32;
  }

  pick<T>(items: readonly T[], weight: (item: T) => number = () => 1): T | undefined {
    let left = this.next() * items.reduce((sum, item) => sum + weight(item), 0);
    return items.find((item) => (left -= weight(item)) < 0);
  }
}
