// Every screen, at every size, in both themes.
import { expect, test } from './player';

for (const colorScheme of ['light', 'dark'] as const) {
  test(`every screen passes inspection: ${colorScheme}`, async ({ player, page }) => {
    await page.emulateMedia({ colorScheme });

    await player.launch();
    await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme);
    await player.visit(page.getByRole('link', { name: 'Quick battle' }));
    await player.visit(page.getByRole('link', { name: 'Back' }));
    await player.visit(page.getByRole('link', { name: 'Landing Zone Heron' }));
    await player.tap(player.toggle('Neither knows the other'));
    await player.visit('Start the battle');
    await player.visit('Special');
    await player.visit(/only/);
    await player.visit('Put it away', 'Play the 4', player.unit('Lima 1'));
    await player.visit(player.unit('1st Squad'), /^up to 24 in/);
    await player.visit('Rule: shooting');
    await player.visit('Close', 'Fire');
    await player.visit(player.unit('Lima 1'), 'Details');
    await player.visit('Close', 'Cancel', 'Menu');
    await player.visit('Correct by hand');
    await player.visit('Close', /^Round/);
    await player.visit('Close', 'Menu', 'Dice, cards and display', player.button('Real: faces').first());
    await player.visit('Close', player.unit('Mike 1'), player.unit('2nd Squad'), /^up to 24 in/);
    await player.visit('Enter totals', '4', 'Enter totals');
    await player.visit('1', '1', 'Undo');
    if (await player.button('Log').isVisible()) await player.visit('Log');
  });
}

for (const colorScheme of ['light', 'dark'] as const) {
  test(`every screen of a village passes inspection: ${colorScheme}`, async ({ player, page }) => {
    await page.emulateMedia({ colorScheme });
    const burning = { type: 'building', change: { type: 'burning', building: 1, burning: true } };
    await player.joinBattle({ source: { scenario: 'rue-des-tanneurs' } }, [
      burning,
      { type: 'play_card', card: 4 },
    ]);
    await player.visit(player.unit('Pioneers'), 'More');
    await player.visit(
      player.button(/^Set alight/).first(),
      player.unit('Tank'),
      player.unit('1. Gruppe'),
      /^up to 28 in/,
    );
    await player.visit('Fire', player.unit('1 Section'), player.unit('Zug HQ'), 'Assault');
    await player.visit('Go in', player.unit('Half-track'), 'Details');
    await player.tap('Close', 'Cancel');
    await player.lookAt('Buildings');
    await player.visit();
    await player.visit(/^Café/, page.getByText('Correct by hand'));
    await player.visit('Name and measurements');
    await player.visit(
      'Close',
      'End turn',
      'Play the 3',
      player.unit('2. Gruppe'),
      player.unit('Gun team'),
      'Right 6',
      page.getByText('pick others'),
    );
    await player.visit('Menu', 'All battles', 'Buildings, for any rules');
    await player.tap('Add a building');
    await page.getByLabel('Front × depth').fill('150 x 100 mm');
    await player.visit('Add it', /^House/);
    await player.visit(/^Hit it/, 'Menu');
  });
}

test('every screen of the workshop passes inspection', async ({ player, page }, { project }) => {
  await page.emulateMedia({ colorScheme: project.name === 'tablet' ? 'dark' : 'light' });
  await player.launch();
  await player.visit(player.link('Rosters'));
  await player.visit('Import');
  await page.getByLabel('Or paste a list').fill('unit,men,weapons\nAble,8,1 Zapper\nNotes');
  await player.visit('Read the list');
  await player.visit(/^1 Able/, player.button('Weapons', player.sheet));
  await player.visit('Done', 'Import 1 unit', 'Add units');
  await player.visit('Tank', /^Done/);
  await player.visit(/^1 Able/);
  await player.visit('Done', /^2 Tank/);
  await player.visit('Done', 'Print');
  await page.goto(`${player.host.url}#/rules`);
  await player.tap('New rule set', /^Special deck/, /^Who acts/, 'Card 1: higher', 'Weapons', 'Buildings');
  await player.visit('Soft cover');
  await player.visit(/^Mortar/);
  await player.visit('Done', 'Landmine');
  await page.goto(`${player.host.url}#/scenarios`);
  await player.visit('New scenario');
  await player.tap(
    'The Farm at Saint-Aubin',
    /^Garrison/,
    page.getByText('Name, orders'),
    /^Story/,
    /^Weather/,
    /^Buildings/,
  );
  await player.tap(/^Objectives/, /^Events/, /^Counters/);
  await player.visit('Add a bonus', 'Points: write a formula');
  await player.tap('Done');
  await player.visit(/^Plan of/);
  await player.visit('Draw the terrain');
});

test('the text-size setting scales the battle, and is remembered', async ({ player, page }) => {
  await player.launch();
  await player.tap('Display');
  await player.choose('Text size', 'Huge');
  await player.joinBattle({ source: { scenario: 'landing-zone-heron' } });
  const size = await player.unit('Lima 1').evaluate((tile) => parseFloat(getComputedStyle(tile).fontSize));
  expect(size).toBeGreaterThan(20);
  await player.inspect();
  await player.tap('Play the 4', player.unit('Lima 1'), player.unit('1st Squad'), /^up to 24 in/);
  await player.inspect();
  await expect(player.button('Fire')).toBeInViewport({ ratio: 1 });
  await player.tap('Fire');
  await expect(page.getByRole('main')).toContainText('3 activations left');
});
