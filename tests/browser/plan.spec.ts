// Drawing a plan, a quick battle's map, and the map in the report.
import { writeFileSync } from 'node:fs';
import { placeLabels } from '../../ui/src/board/labels';
import { corners } from '../../ui/src/board/scenery/drawing';
import { crossroads, deployed, mapOf, onScreen } from './mapTable';
import { expect, test, type Player } from './player';
import { tablePhoto } from './tablePhoto';

type Point = [number, number];

const onPlan = (player: Player, at: Point) => onScreen(player, at, player.region('Plan'));

async function tapPlan(player: Player, ...places: Point[]) {
  for (const at of places) {
    const { x, y } = await onPlan(player, at);
    await player.page.mouse.click(x, y);
    await player.settled();
  }
}

async function dragOnPlan(player: Player, ...places: Point[]) {
  for (const [index, at] of places.entries()) {
    const { x, y } = await onPlan(player, at);
    await player.page.mouse.move(x, y);
    if (index === 0) await player.page.mouse.down();
  }
  await player.page.mouse.up();
  await player.settled();
}

/** To within a pixel or two. */
const near = (point: Point) => point.map((it) => expect.closeTo(it, 0.5));
const planOf = async (player: Player, battle: number) =>
  (await player.host.call({ type: 'view', battle })).view.map.plan;

test('a scenario’s plan is drawn by taps or keys, with its building and objective, and warns at a piece', async ({
  player,
  page,
}) => {
  const side = (name: string) => ({
    id: name.toLowerCase(),
    name,
    units: [{ name, figures: [{ count: 5 }] }],
  });
  const draft = {
    game: 'firefight',
    name: 'Raid',
    sides: [side('Blue'), side('Red')],
    buildings: [{ name: 'Mill', size: '8 x 4 in', material: 'stone' }],
    objectives: [{ name: 'The copse', points: 5 }],
    table: { width: 12, depth: 10 },
  };
  await player.host.call({ type: 'write_scenario', draft });
  const terrain = async () =>
    (await player.host.call({ type: 'draft_scenario', source: { own: 1 } })).draft.table.terrain;
  await page.goto(`${player.host.url}#/scenarios/1`);
  await player.visit(/^Plan of/, 'Draw the terrain');

  await player.tap('Wood');
  await tapPlan(player, [1, 1], [5, 5], [5, 1], [1, 5], [1, 1]);
  await player.tap('Stop drawing', /^Wood 1\. The outline of this wood crosses itself/);
  await player.inspect();
  await tapPlan(player, [5, 5], [3, 0.5]);
  await expect(player.sheet).not.toContainText('crosses itself');
  await player.tap(player.button('Undo the last change', player.sheet));
  await expect(player.sheet).toContainText('crosses itself');
  await player.tap(player.button('Redo the change', player.sheet), 'Done');
  await player.field('Another to place').selectOption({ label: 'The copse' });
  await tapPlan(player, [2, 2]);
  await player.tap('Place Mill');
  await tapPlan(player, [9, 5]);
  await player.choose('Its front faces', 'East');
  await player.tap('Done', 'Hedge');

  // The cursor starts in the middle, and moves by half a step.
  await player.region('Plan').getByRole('application').focus();
  for (const key of ['ArrowDown', 'Enter', 'ArrowLeft', 'ArrowLeft', 'Enter', 'Enter'])
    await page.keyboard.press(key);
  await expect.poll(terrain).toMatchObject([
    {
      kind: 'wood',
      objective: 'The copse',
      points: [near([1, 1]), near([3, 0.5]), near([5, 1]), near([1, 5])],
    },
    { kind: 'building', building: 'Mill', front: 'east', at: near([8.5, 4]), size: near([1, 2]) },
    {
      kind: 'hedge',
      points: [
        [6, 5.5],
        [5, 5.5],
      ],
    },
  ]);
  await player.tap('Close');
  await expect(player.region('Worth a look')).toHaveCount(0);
});

test('terrain is traced over the table’s photo', async ({ player, browser }) => {
  const { file, corners } = await tablePhoto(browser);
  const size = { width: '72 in', depth: '48 in' };
  const { photo } = await player.host.call({
    type: 'add_table_photo',
    file: { base64: file.buffer.toString('base64') },
    corners,
    ...size,
  });
  const quick = ['Blue', 'Red'].map((name) => ({ name, force: { squads: { squads: 1, figures: 5 } } }));
  const battle = await player.joinBattle({ source: { quick } }, [
    { type: 'layout', change: { type: 'photo', photo, ...size } },
  ]);
  await player.tap('Menu', 'Table photo', /^Trace the terrain/, 'Wood');
  await expect(player.region('Plan').locator('image')).toBeVisible();
  await dragOnPlan(player, [2, 2], [5.5, 2], [5.5, 4], [2, 4]);
  await player.inspect();
  await player.tap('Close');
  expect(await planOf(player, battle)).toMatchObject({
    width: 18,
    terrain: [{ kind: 'wood', points: [near([2, 2]), near([5.5, 2]), near([5.5, 4]), near([2, 4])] }],
  });
});

test('a quick battle has a map, which can be drawn on, in hexes too', async ({ player }) => {
  await player.launch();
  await player.tap(player.link(/Quick battle/), player.toggle(/^Play on the map/));
  await player.choose('Ranges', 'Hexes');
  await expect(player.region('The map').locator('path')).not.toHaveCount(0);
  await player.tap('Another', 'Bare', 'Draw', 'Hill', 'Rectangle');
  await tapPlan(player, [3, 3], [7, 6]);
  await expect(player.region('Plan').locator('.grid')).toBeAttached();
  await player.tap(player.button('Undo the last change', player.sheet));
  await dragOnPlan(player, [9, 3], [12, 6]);
  await player.tap('Close', 'Start the battle');
  await expect(mapOf(player)).toBeVisible();
  expect((await planOf(player, 1)).terrain).toMatchObject([
    { kind: 'hill', at: near([9, 3]), size: near([3, 3]) },
  ]);
});

test('the report replays the battle on the map, and its page has the picture', async ({
  player,
  page,
}, info) => {
  await player.joinBattle(crossroads(), [
    ...deployed,
    { type: 'play_card', card: 4 },
    { type: 'fire', firer: 0, target: 2, range: 4 },
    { type: 'map', does: { type: 'move', unit: 0, to: [3.5, 7] } },
  ]);
  await player.tap('Menu', 'Battle report');
  const [able, moment] = [player.region('Replay').locator('[data-unit="0"]'), player.field('Moment')];
  await moment.press('End');
  await expect(able).toHaveCSS('transform', 'matrix(1, 0, 0, 1, 3.5, 7)');
  await player.inspect();
  await player.tap('Step back');
  await expect(able).toHaveCSS('transform', 'matrix(1, 0, 0, 1, 2, 8)');

  const file = info.outputPath('report.html');
  writeFileSync(file, await player.download('As a page'));
  await page.goto(`file://${file}`);
  await expect(page.getByRole('img', { name: 'The map after Round 1' })).toContainText('Copse');
});

test('labels keep to the table and clear of each other, however it is turned', () => {
  const flagged = (label: string, x: number, y: number) => ({
    kind: 'objective',
    flag: 'free',
    label,
    points: corners([x - 0.1, y - 0.1], [0.2, 0.2]),
  });
  const pieces = [flagged('Way out', 6, 7.9), flagged('Ford', 6.5, 7.9), flagged('Ridge', 11.9, 0.1)];
  for (const turn of [0, 1, 2, 3]) {
    const [ford, ridge, exit] = placeLabels(pieces, [12, 8], { turn, pixel: 0.04 }).map(({ at, y }) => {
      const down = [at[1], at[0], 8 - at[1], 12 - at[0]][turn];
      return down / 0.04 + y;
    });
    for (const down of [exit, ford, ridge]) {
      expect(down).toBeGreaterThan(6);
      expect(down).toBeLessThan((turn % 2 ? 300 : 200) - 6);
    }
    expect(Math.abs(exit - ford)).toBeGreaterThanOrEqual(12);
  }
});

test('a post’s mark stays on its square, and a name gives way to it', () => {
  const points = corners([5, 3], [1, 1]);
  const pieces = [
    { kind: 'wood', label: 'Crow Wood', points },
    { kind: 'zone', label: '?', points },
  ];
  const placed = placeLabels(pieces, [12, 8], { turn: 0, pixel: 0.04 });
  expect(Object.fromEntries(placed.map(({ label, y }) => [label, y]))).toEqual({ '?': 0, 'Crow Wood': 13 });
});
