// The live map.
import { test } from './guests';
import {
  ABLE,
  BAKER,
  counterOf,
  crossroads,
  deployed,
  expectAt,
  mapOf,
  onScreen,
  tapMap,
  YANKEE,
  ZULU,
} from './mapTable';
import { expect } from './player';
import { tablePhoto } from './tablePhoto';
import { expectLegibleAcrossTheTable } from './television';

const underWay = [...deployed, { type: 'play_card', card: 4 }];

test('the map is chosen at the start, deployed on in a tap for each unit, and put away', async ({
  player,
}) => {
  await player.launch();
  await player.tap(player.link('Start here'), player.toggle(/^Play on the map/), 'Start the battle');
  await expect(player.field('Tap a place for')).toBeVisible();
  await player.inspect();
  expect(await player.tapsFor(() => tapMap(player, [2, 11], [5, 11]))).toBe(2);
  await expectAt(player, 1, 0, [2, 11]);
  await expectAt(player, 1, 1, [5, 11]);
  await player.tap('Deploy as shown');
  await expect(player.field('Tap a place for')).toBeHidden();

  await player.tap('Menu', 'Put the map away');
  await expect(mapOf(player)).toHaveCount(0);
  await expect(player.unit('Able')).toBeVisible();
  await player.tap('Menu', 'Play on the map');
  await expectAt(player, 1, 0, [2, 11]);
});

test('a finger on the map takes no focus, which would slow the next tap', async ({ player }) => {
  await player.joinBattle(crossroads(), underWay);
  const { x, y } = await onScreen(player, ABLE);
  await player.page.touchscreen.tap(x, y);
  await expect(mapOf(player).getByText(/^16 in · \d+%$/)).toBeVisible();
  expect(await player.page.evaluate(() => document.activeElement?.tagName)).toBe('BODY');
});

test('a shot is 3 taps and a move is 2, and the players can overrule the map', async ({ player }) => {
  const battle = await player.joinBattle(crossroads(), underWay);
  const shot = async () => {
    await tapMap(player, ABLE);
    await expect(mapOf(player).getByText(/^16 in · \d+%$/)).toBeVisible();
    await tapMap(player, YANKEE);
    await expect(player.region('Shot')).toContainText('16 in on the map, in cover');
    await expect(player.toggle(/^In cover/)).toBeChecked();
    await player.inspect();
    await player.tap('Fire');
  };
  expect(await player.tapsFor(shot)).toBe(3);
  await expect(player.news).toContainText('Able fires at Yankee (16 in, Cover −2)');

  expect(await player.tapsFor(() => tapMap(player, ABLE, [3.5, 7]))).toBe(2);
  await expectAt(player, battle, 0, [3.5, 7]);
  expect(await counterOf(player, battle, 0)).toMatchObject({ marked: false });

  await player.tap('Undo', 'Undo');
  await tapMap(player, ABLE, YANKEE);
  await player.tap(player.toggle(/^In cover/), /up to 8 in/, 'Fire');
  await expect(player.news).toContainText('Able fires at Yankee (8 in)');

  await tapMap(player, BAKER, ZULU);
  await expect(player.region('Shot')).toContainText('20 in on the map, out of sight');
  await player.tap('I can see it');
  await expect(player.news).toContainText('Baker fires at Zulu (20 in)');
});

test('a drag moves, on a map that is zoomed and turned, and too long a move is only marked', async ({
  player,
}) => {
  const battle = await player.joinBattle(crossroads(), underWay);
  const span = async () => {
    const [from, to] = [await onScreen(player, ABLE), await onScreen(player, BAKER)];
    return { across: Math.round(to.x - from.x), down: Math.round(to.y - from.y) };
  };
  const whole = (await span()).across;
  await player.tap('Zoom in');
  expect((await span()).across).toBeGreaterThan(1.5 * whole);
  await player.tap('Zoom out');

  const input = await player.page.context().newCDPSession(player.page);
  const { x, y } = await onScreen(player, [6, 5]);
  const fingers = (gap: number) => [-gap, gap].map((aside, id) => ({ x: x + aside, y, id }));
  await input.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: fingers(30) });
  await input.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: fingers(60) });
  await input.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await expect.poll(async () => (await span()).across).toBeGreaterThan(1.8 * whole);
  await player.tap('Zoom out', 'Zoom out', 'Turn the map');
  expect(Math.abs((await span()).across)).toBe(0);

  const [from, to] = [await onScreen(player, ABLE), await onScreen(player, [5.5, 6])];
  await player.page.mouse.move(from.x, from.y);
  await player.page.mouse.down();
  await player.page.mouse.move(to.x, to.y, { steps: 3 });
  await player.page.mouse.up();
  await expect(mapOf(player).getByText('Out of reach')).toBeVisible();
  expect(await counterOf(player, battle, 0)).toMatchObject({ marked: true });
});

test('the lists and the keyboard do what the map does, and a dashed unit’s range is asked for', async ({
  player,
}) => {
  const battle = await player.joinBattle(crossroads(), underWay);
  await player.lookAt('Blue');
  await player.tap(player.unit('Baker'));
  await player.lookAt('Red');
  await expect(player.unit('Zulu')).toContainText('20 in, out of sight');
  await player.visit('More');
  await player.field('Move to').selectOption({ label: 'Copse, 9 steps east, 5 south' });
  await expectAt(player, battle, 1, [9, 5]);

  await player.tap(
    player.unit('Able'),
    'Move',
    'End turn',
    /^Play the 4/,
    player.unit('Yankee'),
    player.unit('Able'),
  );
  await expect(player.region('Shot')).toContainText('The map does not know where Able stands');
  await expect(player.button('Fire')).toBeDisabled();
  await player.page.keyboard.press('Escape');
  await player.lookAt('Map');
  await mapOf(player).getByRole('application').focus();
  for (const key of ['ArrowUp', 'ArrowUp', 'ArrowRight', 'ArrowRight']) await player.page.keyboard.press(key);
  await expect(mapOf(player)).toContainText('3 steps east, 3 south');
  await player.page.keyboard.press('Enter');
  await expectAt(player, battle, 2, [3, 3]);
});

test('on a hex table, a counter stands in a hex and range is counted', async ({ player }) => {
  const battle = await player.joinBattle(crossroads('rules.range.measure = "hexes"'), underWay);
  await tapMap(player, (await counterOf(player, battle, 0)).at);
  await expect(mapOf(player).getByText(/^4 hexes · \d+%$/)).toBeVisible();
  await tapMap(player, [3.4, 7.1]);
  const { view } = await player.host.call({ type: 'view', battle });
  expect(view.units[0].acted.moved).toBe(true);
  expect(view.map.hexes).toContainEqual(view.map.counters[0].at);
});

test('on a tablet and a desktop, the map is the centre of the screen', async ({ player }) => {
  await player.joinBattle(crossroads(), underWay);
  await tapMap(player, ABLE);
  for (const [width, height] of [
    [820, 1180],
    [1440, 900],
  ]) {
    await player.page.setViewportSize({ width, height });
    await player.inspect();
    const centre = await onScreen(player, [6, 5]);
    expect(Math.abs(centre.x - width / 2)).toBeLessThan(width / 10);
    await expect(player.unit('Yankee')).toContainText('16 in, in cover');
  }
});

test('a blind is spotted from the map, and the table’s photo lies under the counters', async ({
  player,
  browser,
}) => {
  const battle = await player.joinBattle(crossroads('', 'hidden = true,'), underWay);
  await tapMap(player, BAKER, ZULU);
  await expect(player.region('Spotting')).toContainText('20 in on the map, out of sight');
  await player.tap('I can see it');
  await expect(player.news).toContainText(/Baker.*Blind/);

  const { file, corners } = await tablePhoto(browser);
  const size = { width: '48 in', depth: '40 in' };
  const { photo } = await player.host.call({
    type: 'add_table_photo',
    file: { base64: file.buffer.toString('base64') },
    corners,
    ...size,
  });
  await player.host.call({
    type: 'act',
    battle,
    command: { type: 'layout', change: { type: 'photo', photo, ...size } },
  });
  await player.launch();
  await expect(mapOf(player).locator('image')).toHaveAttribute('href', /^data:image/);
  await expect(mapOf(player).locator('[data-unit]')).toHaveCount(4);
});

test('a guest moves on a phone, and the table screen shows it', async ({ player: { host }, scan }) => {
  const { id: battle } = await host.call({ type: 'new_battle', ...crossroads() });
  for (const command of underWay) await host.call({ type: 'act', battle, command });
  await host.call({ type: 'invite', battle });
  await host.call({ type: 'add_guest', seat: { side: 0 } });
  const { invitation } = await host.call({ type: 'add_guest', seat: 'screen' });
  const phone = await scan(invitation.guests[0].link.url);
  const screen = await scan(invitation.guests[1].link.url, 'television');
  await tapMap(phone, ABLE, [3.5, 7]);
  await expectAt(phone, battle, 0, [3.5, 7]);

  const away = async () => {
    const { x, y } = await onScreen(screen, [3.5, 7]);
    const box = await mapOf(screen).locator('[data-unit="0"] .card').boundingBox();
    return box ? Math.hypot(box.x + box.width / 2 - x, box.y + box.height / 2 - y) : Infinity;
  };
  await expect.poll(away).toBeLessThan(12);
  await screen.inspect();
  await expectLegibleAcrossTheTable(screen);
});
