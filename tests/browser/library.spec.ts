// Battles, forces and files on the home screen.
import { expect, file, orchard, test } from './player';

test('a battle is renamed, exported, deleted, restored and imported', async ({ player, page }) => {
  await player.joinBattle(orchard, [{ type: 'play_card', card: 3 }]);
  await player.tap('Menu');
  await player.tap('All battles');
  await player.tap('More for The Cider Orchard');
  await page.getByLabel('Name').fill('Tuesday <club>');
  await player.tap('Rename');

  await player.tap('More for Tuesday <club>');
  const [download] = await Promise.all([page.waitForEvent('download'), player.tap('Export as a file')]);
  expect(download.suggestedFilename()).toBe('Tuesday-club-battle.json');

  const listed = page.getByRole('link', { name: 'Tuesday <club>' });
  await player.tap('More for Tuesday <club>');
  await player.tap('Delete');
  await expect(listed).toHaveCount(0);
  await page.reload();
  await player.tap(page.getByText('Deleted (1)'));
  await player.tap('Restore Tuesday <club>');
  await expect(listed).toHaveCount(1);

  await page.getByLabel('Open a file').setInputFiles(file('{"adjutant": "battle", "format": 1, "na'));
  await expect(page.getByRole('alert')).toContainText('it is cut short');
  await page.getByLabel('Open a file').setInputFiles(await download.path());
  await expect(player.news).toContainText('Airborne: activate up to 3 units.');
  await page.goBack();
  await expect(listed).toHaveCount(2);
});

test('Back closes a sheet before it leaves the battle', async ({ player, page }) => {
  await player.launch();
  await player.tap(player.link('Start here'), 'Start the battle', 'Menu');
  await page.evaluate(() => history.back());
  await expect(player.sheet).toBeHidden();
  await player.tap('Play the 2');
  await page.goBack();
  await expect(player.link('Start here')).toBeVisible();
});

test('a saved force fights in a quick battle', async ({ player, page }) => {
  await player.joinBattle(orchard);
  await player.tap('Menu', 'Dice, cards and display');
  await player.tap(player.button('Save this force').last());
  await player.tap('Close', 'Menu', 'All battles');
  await player.tap(page.getByRole('link', { name: 'Quick battle' }));
  await player.region('Side 1').getByLabel('Force').selectOption('Grenadiers (4 units)');
  await player.tap('Add a side');
  await player.region('Side 3').getByLabel('Force').selectOption('British rifle platoon, 1944');
  await expect(player.region('Side 3')).toContainText('Sherman');

  const squads = player.region('Side 2').getByLabel('Squads', { exact: true });
  await squads.fill('999');
  await squads.blur();
  await expect(page.getByRole('alert')).toContainText('must be from 1 to 250, not 999');
  await squads.fill('2');
  await squads.blur();
  await player.tap('Start the battle');
  await expect(player.unit('MG team')).toBeVisible();
  await player.lookAt('Red');
  await expect(player.region('Red').getByRole('listitem')).toHaveCount(2);
  await player.lookAt('Green');
  await expect(player.unit('Sherman')).toBeVisible();
});

test('a scenario file is played, or its faults are shown', async ({ player, page }) => {
  const side = (id: string, weapon: string) =>
    `[[sides]]\nid = "${id}"\nname = "${id}"\nunits = [{ name = "${id} 1", figures = [{ weapon = "${weapon}" }] }]\n`;
  const scenario = (weapon: string) =>
    `game = "firefight"\nname = "Duel"\n${side('A', weapon)}${side('B', 'rifle')}`;
  await player.launch();
  await page.getByLabel('Open a file').setInputFiles(file(scenario('rifel')));
  await expect(player.sheet).toContainText(/line 6, column \d+.*did you mean “rifle”\?/);
  await player.tap('Close');
  await page.getByLabel('Open a file').setInputFiles(file(scenario('musket')));
  await player.tap('Play it', 'Start the battle');
  await expect(player.news).toContainText('A: play a card.');
});

test('a backup is made, and another device’s is restored beside what is here', async ({ player, page }) => {
  await player.joinBattle(orchard, [{ type: 'play_card', card: 3 }]);
  await player.tap('Menu');
  await player.tap('All battles');
  const [download] = await Promise.all([page.waitForEvent('download'), player.tap('Back up everything')]);
  expect(download.suggestedFilename()).toMatch(/^Adjutant-\d{4}-\d\d-\d\d-backup\.db$/);

  const restore = page.getByLabel('Restore a backup');
  await restore.setInputFiles(await download.path());
  await expect(page.getByText('Everything in that backup is here already.')).toBeVisible();
  await restore.setInputFiles(file('SQLite format 3\0 and no more'));
  await expect(page.getByRole('alert')).toContainText('not a backup made by Adjutant');
  await restore.setInputFiles('tests/formats/2/adjutant.db');
  await expect(page.getByText('Restored: 2 battles, 2 rosters')).toBeVisible();
  // The battle, and the scenario that it was started from.
  await expect(page.getByRole('link', { name: /The Harbour/ })).toHaveCount(2);
});
