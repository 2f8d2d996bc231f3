// What the solo opponent costs the player in taps, with no map and with it.
import type { UnitView, View } from '../../ui/src/api/wire';
import { present } from '../../ui/src/parts/present';
import { test } from './guests';
import { crossroads, deployed, expectAt, mapOf, tapMap } from './mapTable';
import { expect, type Player } from './player';
import { expectLegibleAcrossTheTable } from './television';

/** The real table, on which the test measures for the app: a street 16 steps long, with a third of the lines blocked. */
class Street {
  private readonly advanced = new Map<number, number>();

  private along({ id, side, inside }: UnitView, round: number) {
    // The player's units that are out of doors never stand still.
    const shuffle = side === this.appsSide || inside ? 0 : (round + id) % 2;
    const moved = (this.advanced.get(id) ?? 0) + shuffle;
    return side === 0 ? Math.min(1 + moved, 10) : Math.max(12 - moved, 3);
  }

  constructor(private readonly appsSide: number) {}

  advance(unit: number) {
    this.advanced.set(unit, (this.advanced.get(unit) ?? 0) + 2);
  }

  nearest(view: View, asker: UnitView, enemies: number[]) {
    const here = this.along(asker, view.round);
    const inSight = enemies.flatMap((id) => {
      const there = this.along(view.units[id], view.round);
      const across = (id % 7) - (asker.id % 7);
      const steps = Math.max(1, Math.ceil(Math.hypot(there - here, across)));
      const face = across > 1 ? 'left' : 'front';
      return (id + asker.id + here + there) % 3 === 0 ? [] : [{ id, steps, face }];
    });
    return inSight.sort((a, b) => a.steps - b.steps).at(0);
  }
}

/** Truthfully, by the shortest way that the screen has. */
async function saySeen(player: Player, view: View, street: Street) {
  const { unit, enemies } = present(view.solo?.question);
  const seen = street.nearest(
    view,
    view.units[unit],
    enemies.map((it) => it.unit),
  );
  const panel = player.region('Question');
  const enemy = enemies.find((it) => it.unit === seen?.id);
  if (!seen || !enemy) return player.tap(panel.locator('.primary'));
  const isAsTold = enemy.likely_at?.[0] === seen.steps && (enemy.face ?? seen.face) === seen.face;
  if (isAsTold && enemy.unmoved) return player.tap('That is all');
  const again = panel.getByRole('group', { name: `${view.units[seen.id].label} again` });
  const band = player.button(`up to ${4 * seen.steps} in`, again);
  if ((enemy.face ?? seen.face) === seen.face && (await band.isVisible())) return player.tap(band);
  const buttons = panel.locator('.enemy').nth(enemies.indexOf(enemy)).getByRole('button');
  if (isAsTold && (await buttons.count()) > 1) return player.tap(buttons.last());
  await player.tap(buttons.first());
  if (enemy.face && enemy.face !== seen.face)
    await player.choose(/^Which face/, seen.face === 'left' ? 'Left' : 'Front');
  await player.tap(`up to ${4 * seen.steps} in`);
}

for (const [appsSide, role] of ['attacking', 'defending'].entries()) {
  test(`with no map, ${role} a street costs at most 3 taps an activation`, async ({ player }) => {
    const battle = await player.joinBattle({
      source: { scenario: 'rue-des-tanneurs' },
      rules: { victory: { last_round: 8 } },
      settings: { solo: appsSide === 0 ? ['steady', null] : [null, 'steady'] },
      seed: '7',
    });
    const street = new Street(appsSide);
    let taps = 0;
    for (let enquiries = 0; ;) {
      const view: View = (await player.host.call({ type: 'view', battle })).view;
      const { solo, options } = view;
      if (view.result) break;
      if (!solo) {
        await player.tap(
          options.end_turn ? 'End turn' : player.button(`Play the ${options.cards[0]}`).first(),
        );
        continue;
      }
      taps += await player.tapsFor(async () => {
        if (solo.question) return saySeen(player, view, street);
        if (solo.enquiry) {
          const house = player.region('Question').getByRole('group', { name: 'Near' }).getByRole('button');
          return player.tap(enquiries++ % 3 === 0 ? house.first() : 'No');
        }
        if (solo.seeks_cover !== null && solo.order?.includes('towards')) street.advance(solo.seeks_cover);
        await player.tap(solo.next);
      });
    }
    const activations = await ordersIn(player, battle, appsSide);
    expect(activations).toBeGreaterThan(10);
    expect(taps / activations).toBeLessThanOrEqual(3);
  });
}

/** By the whole log. */
async function ordersIn(player: Player, battle: number, side: number) {
  const { units }: View = (await player.host.call({ type: 'view', battle })).view;
  const isAnOrder = ({ kind, text }: { kind: string; text: string }) =>
    kind === 'card' && units.some((it) => it.side === side && text.startsWith(`${it.label} `));
  let [orders, before] = [0, 1_000_000];
  for (;;) {
    const { entries } = await player.host.call({ type: 'log', battle, before });
    if (entries.length === 0) return orders;
    for (const { lines } of entries) orders += lines.filter(isAnOrder).length;
    before = entries[0].line;
  }
}

test('with the map an order is 1 tap, is drawn, and can be put right', async ({ player }) => {
  const ford = 'objectives = [{ name = "Copse", points = 20 }]';
  // Far enough back to have somewhere to go.
  const back = [2, 3].map((unit) => ({ type: 'map', does: { type: 'place', unit, at: [3 * unit, 0.5] } }));
  const battle = await player.joinBattle(
    { ...crossroads(ford), settings: { solo: [null, 'bold'] }, seed: '7' },
    [...deployed, ...back, { type: 'play_card', card: 1 }],
  );
  const dock = player.region('The app’s move');
  let [taps, moves] = [0, 0];
  for (let round = 1; round <= 2; round++) {
    await player.tap(...(round > 1 ? [`Play the ${round}`] : []), 'End turn');
    while (await dock.isVisible()) {
      const sketch = present((await player.host.call({ type: 'view', battle })).view.solo.sketch);
      await expect(dock).toContainText(sketch.deed + ' ' + sketch.reason);
      const drawn = mapOf(player).locator(`[data-order="${sketch.unit}"]`);
      await expect(drawn.locator('.aim')).toHaveCount(sketch.aim ? 1 : 0);
      await expect(drawn.locator('.arrow')).toHaveCount(sketch.place ? 1 : 0);
      if (sketch.place && moves++ === 0) {
        await player.visit('Move it');
        await tapMap(player, [6, 3]);
        await expectAt(player, battle, sketch.unit, [6, 3]);
        await player.inspect();
      }
      taps += await player.tapsFor(() => player.tap(dock.locator('.primary')));
    }
  }
  expect(moves).toBeGreaterThan(0);
  expect(taps).toBe(await ordersIn(player, battle, 1));
});

test('the table screen shows an order and its reason', async ({ player: { host }, scan }) => {
  const { id: battle } = await host.call({
    type: 'new_battle',
    ...crossroads(),
    settings: { solo: [null, 'bold'] },
  });
  const turn = [{ type: 'play_card', card: 1 }, { type: 'end_turn' }, { type: 'solo', does: { type: 'go' } }];
  for (const command of [...deployed, ...turn]) await host.call({ type: 'act', battle, command });
  await host.call({ type: 'invite', battle });
  const { invitation } = await host.call({ type: 'add_guest', seat: 'screen' });
  const screen = await scan(invitation.guests[0].link.url, 'television');
  const { order } = (await host.call({ type: 'view', battle })).view.solo;
  await expect(screen.page.getByText(order, { exact: true }).first()).toBeInViewport({ ratio: 1 });
  await expect(mapOf(screen).locator('[data-order]')).toBeVisible();
  await expectLegibleAcrossTheTable(screen);
});

test('range tags in a crowd keep clear of each other', async ({ player }) => {
  const quick = ['Blue', 'Red'].map((name) => ({ name, force: { squads: { squads: 6, figures: 8 } } }));
  const places = [[6, 8], ...[0, 1, 2, 3, 4, 5].map((nth) => [5 + 0.7 * nth, 3 + 0.3 * (nth % 2)])];
  await player.joinBattle({ source: { quick }, settings: { plan: { width: 12, depth: 10 } } }, [
    { type: 'map', does: { type: 'deploy' } },
    ...places.map((at, nth) => ({ type: 'map', does: { type: 'place', unit: nth && nth + 5, at } })),
    { type: 'play_card', card: 1 },
  ]);
  await tapMap(player, [6, 8]);
  const tags = mapOf(player)
    .locator('g:has(> text)', { hasText: /in · \d+%$/ })
    .locator('> rect');
  await expect.poll(() => tags.count()).toBeGreaterThanOrEqual(4);
  const boxes = await tags.evaluateAll((all) => all.map((it) => it.getBoundingClientRect().toJSON()));
  const clashes = boxes.flatMap((a, nth) =>
    boxes
      .slice(nth + 1)
      .filter((b) => Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > 1),
  );
  expect(clashes).toEqual([]);
});
