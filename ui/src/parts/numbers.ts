export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

/** Never rounds a chance to certain or to impossible. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.005) return '<1%';
  if (chance < 1 - 1e-12 && chance >= 0.995) return '>99%';
  return `${Math.round(chance * 100)}%`;
}
