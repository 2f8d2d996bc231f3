import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { target } from '../programs';
import { shots } from './boardgame';
import { faster, median, under, within } from './figures';
import { output, rustBench } from './native';

/** Hits, casualties and dead, each as a pool of dice that show 0 or 1. It is run once in a process, so no cache is warm. */
const ICEPOOL = `
import json, sys, time
from icepool import d6, d10
start = time.perf_counter()
hit = (d10 >= 6).if_else(1, 0)
dice = {"hits": hit, "casualties": hit * (d6 <= 4).if_else(1, 0), "dead": hit * (d6 <= 2).if_else(1, 0)}
odds = {name: [float(it) for it in (int(sys.argv[1]) @ die).probabilities()] for name, die in dice.items()}
print(json.dumps({"seconds": time.perf_counter() - start, "odds": odds}))`;

test('the engine', () => {
  const ours = JSON.parse(rustBench('engine'));
  // The first half warms the compiler.
  faster('A shot, beside boardgame.io', ours.shot, median(shots(2000).slice(3000)), 30);

  for (const dice of ['10', '30']) {
    const runs = Array.from({ length: 9 }, () =>
      JSON.parse(output(join(target, 'icepool/bin/python'), '-c', ICEPOOL, dice)),
    );
    for (const [name, chances] of Object.entries<number[]>(runs[0].odds))
      expect(ours.odds[dice].odds[name]).toEqual(chances.map((chance) => expect.closeTo(chance, 12)));
    faster(
      `Odds of ${dice} dice, beside icepool`,
      ours.odds[dice].seconds,
      median(runs.map((it) => it.seconds)),
      100,
    );
  }
  within('A saved command, beside a bare commit', ours.saved.ours, ours.saved.bare, 1.5);
  under('200 games of Playtest', ours.playtest * 1000, 30_000, 'ten squads a side');

  for (const [place, table] of ['a plane', 'hexes'].entries()) {
    const [usual, large] = ours.map[place];
    const detail = '40 units, 60 pieces';
    under(`One unit's sight of all others, on ${table}`, usual.sight * 1000, 1, detail);
    under(`The shading, on ${table}`, usual.shade * 1000, 16, detail);
    // Ten times the lines, or the hexes, each pass ten times the pieces.
    within(`That sight with ten times the units and pieces, on ${table}`, large.sight, usual.sight, 100);
    within(`That shading with ten times the pieces, on ${table}`, large.shade, usual.shade, place ? 100 : 10);
  }
});
