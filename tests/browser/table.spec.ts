// What comes up in play: secrets, mistakes and bad input.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { expect, orchard, test } from './player';

const CARDS = { landmine: 4, ambush: 6 };
const give = (side: number, card: number) => ({
  type: 'correct',
  correction: { type: 'special', side, card },
});
const playCard = { type: 'play_card', card: 2 };
const cut = (all: Element[]) =>
  all.filter((it) => it.scrollWidth > it.clientWidth).map((it) => it.textContent);

test('an ambush is armed unseen, and pauses the enemy’s card', async ({ player, page }) => {
  await player.joinBattle(orchard, [give(0, CARDS.ambush), playCard]);
  const before = await page.getByRole('main').innerHTML();
  expect(await page.content()).not.toContain('Ambush');
  await player.tap('Special');
  await player.tap(/Airborne only/);
  await player.tap('Arm in secret');
  await expect(player.sheet).toBeHidden();
  expect(await page.getByRole('main').innerHTML()).toBe(before);

  await player.tap('End turn');
  await player.tap('Play the 1');
  await expect(player.news).toContainText('Ambush! Airborne: choose a unit to fire.');
  await player.tap(player.unit('Baker'), player.unit('Sentries'), /^up to 36 in/, 'Fire');
  await expect(player.news).toContainText(/Baker ambushes Sentries.*Grenadiers: activate up to 1 unit/);
});

test('a landmine interrupts the enemy’s move', async ({ player }) => {
  await player.joinBattle(orchard, [give(1, CARDS.landmine), playCard, { type: 'move', unit: 0 }]);
  await player.tap('Interrupt');
  await player.tap(/Grenadiers only/);
  await player.tap(player.sheet.getByRole('button', { name: 'Able' }));
  await player.tap('Play');
  await expect(player.news).toContainText(/Grenadiers play Landmine on Able\. Able takes \d hits?/);
});

test('a real card is declared, and changes the roll needed', async ({ player }) => {
  await player.joinBattle({ ...orchard, rules: { specials: 'real' } }, [playCard]);
  await player.tap(player.unit('Stragglers'), player.unit('Sentries'), /^up to 20 in hits 5\+/);
  await player.tap('Special', /Airborne only/, 'Steady aim', 'Play');
  await expect(player.region('Shot')).toContainText('Steady aim +1');
  await expect(player.button(/^up to 20 in hits 4\+/)).toHaveAttribute('aria-pressed', 'true');
});

test('bad ranges and dice are explained, and change nothing', async ({ player, page }) => {
  await player.joinBattle({ ...orchard, settings: { dice: 'faces' } }, [playCard]);
  await player.tap(player.unit('Stragglers'));
  await player.tap(player.unit('Sentries'));
  const range = page.getByLabel('Range, typed');
  for (const [typed, message] of [
    ['abc', '“abc” is not a length'],
    ['-1', '“-1” is negative'],
    ['41', 'needs 11 on a D10'],
  ]) {
    await range.fill(typed);
    await expect(page.getByRole('alert')).toContainText(message);
    await expect(player.button('Fire')).toBeDisabled();
  }
  for (const [typed, steps] of [
    ['12,5', 4],
    ['12', 3],
    ['12 1/2', 4],
  ] as const) {
    await range.fill(typed);
    await expect(player.region('Shot')).toContainText(`at range ${steps}`);
  }
  await player.tap('Fire');

  const faces = page.getByLabel('Faces, typed');
  await faces.fill('11 1 1 1 1 1 1');
  await player.tap('Enter');
  await expect(page.getByRole('alert')).toContainText('A D10 has no 11');
  await page.reload();
  await faces.fill('0 1 1 1 1 1 1');
  await player.tap('Enter');
  await expect(player.region('Roll')).toContainText('1 hit on Sentries');
});

test('a name shows as typed, a result moves, and the log rewinds', async ({ player, page }) => {
  const name = "<b>O'Neil</b> 第一";
  await player.joinBattle(orchard);
  await player.tap(player.unit('Able'));
  await page.getByLabel('Name').fill(name);
  await player.tap('Rename');
  await player.tap('Kill one');
  await player.tap(/Move result/);
  await player.tap(player.button('Dead instead').first());
  await player.tap('Close');
  await expect(player.news).toContainText(`${name} moves a result from 1 rifle to the leader.`);
  await expect(player.unit(name)).toContainText('6/7');

  if (await player.button('Log').isVisible()) await player.tap('Log');
  await player.tap('Rewind to line 1');
  await expect(player.unit('Able')).toContainText('7/7');
  await player.tap('Redo');
  await expect(player.unit(name)).toContainText('6/7');
});

test('the second half of a double tap enters nothing', async ({ player, page }) => {
  await player.joinBattle({ ...orchard, settings: { dice: 'totals' } }, [playCard]);
  await player.tap(player.unit('Able'), player.unit('Sentries'));
  // Both clicks are made at one moment, so the test does not depend on how fast the page is.
  const clicks = await page.evaluateHandle(() =>
    [1, 2].map((detail) => new MouseEvent('click', { bubbles: true, detail })),
  );
  await player.button(/^up to 28 in/).evaluate((button, [first]) => button.dispatchEvent(first), clicks);
  await player.button('7').evaluate((button, [, second]) => button.dispatchEvent(second), clicks);
  await player.tap('2');
  await expect(player.region('Roll')).toContainText('2 hits on Sentries');
});

test('what is not saved is not shown as done', async ({ player, page }) => {
  await player.joinBattle(orchard);
  const lock = `import sqlite3, sys
db = sqlite3.connect(sys.argv[1]); db.execute("BEGIN IMMEDIATE"); print(flush=True); sys.stdin.read()`;
  const other = spawn('python3', ['-c', lock, join(player.host.data, 'adjutant.db')]);
  await once(other.stdout, 'data');
  await player.tap('Play the 2');
  await expect(page.getByRole('alert')).toContainText('Not saved. Another program has locked the database.');
  await expect(player.news).toContainText('play a card');
  other.stdin.end();
  await once(other, 'exit');

  await player.host.kill();
  await player.tap('Play the 2');
  await expect(page.getByRole('alert')).toContainText('Not saved. Adjutant cannot be reached.');
  await player.host.start();
  await player.tap('Play the 2');
  await expect(player.news).toContainText('Airborne plays the 2.');
  await expect(page.getByRole('alert')).toBeHidden();
});

test('a help button opens its own rule, with the rest one tap further', async ({ player }) => {
  await player.joinBattle(orchard);
  await player.tap('Rule: turn');
  await expect(player.sheet.getByRole('heading', { level: 3 })).toHaveText(['Cards and turns']);
  await player.tap('All the rules');
  await expect(player.sheet).toContainText('Damage and casualties');
});

test('no word on a tile or a tab is cut off, after a break-in or with the phone sideways', async ({
  player,
  page,
}) => {
  const correct = (correction: object) => ({ type: 'correct', correction });
  const shelter = { building: 0 };
  await player.joinBattle(orchard, [
    playCard,
    ...[0, 4].map((unit) => correct({ type: 'inside', unit, shelter })),
    correct({ type: 'acted', unit: 0, acted: { rallied: true, assaulted: true } }),
    correct({ type: 'morale', unit: 0, morale: 'pinned' }),
  ]);
  await expect(player.unit('Able')).toContainText('tried to rally');
  for (const [width, height] of [
    [360, 640],
    [640, 360],
  ]) {
    await page.setViewportSize({ width, height });
    expect(await page.locator('.board .clip').evaluateAll(cut)).toEqual([]);
  }
});

test('a break point of two digits is not cut off, on any phone', async ({ player, page }) => {
  const force = { squads: { squads: 24, figures: 4 } };
  await player.joinBattle({ source: { quick: ['Blue', 'Red'].map((name) => ({ name, force })) } });
  await expect(player.button(/Blue.*breaks at 12/)).toBeVisible();
  for (const width of [360, 375, 390, 412]) {
    await page.setViewportSize({ width, height: 640 });
    expect(await page.locator('.board .clip').evaluateAll(cut)).toEqual([]);
  }
});
