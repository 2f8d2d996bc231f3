// Every screen, at every size, in both themes.
import { expect, test } from './player';

for (const colorScheme of ['light', 'dark'] as const) {
  test(`every screen passes inspection: ${colorScheme}`, async ({ player, page }) => {
    await page.emulateMedia({ colorScheme });
    const visit = async (...targets: Parameters<typeof player.tap>[0][]) => {
      for (const target of targets) await player.tap(target);
      await player.inspect();
    };
    await player.launch();
    await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme);
    await visit(page.getByRole('link', { name: 'Quick battle' }));
    await visit(page.getByRole('link', { name: 'Back' }));
    await visit(page.getByRole('link', { name: 'Landing Zone Heron' }));
    await visit('Start the battle');
    await visit('Special');
    await visit(/only/);
    await visit('Put it away', 'Play the 4', player.unit('Lima 1'));
    await visit(player.unit('1st Squad'), /^up to 24 in/);
    await visit('Rule: shooting');
    await visit('Close', 'Fire');
    await visit(player.unit('Lima 1'), 'Details');
    await visit('Close', 'Cancel', 'Menu');
    await visit('Correct by hand');
    await visit('Close', /^Round/);
    await visit('Close', 'Menu', 'Dice, cards and display', player.button('Real: faces').first());
    await visit('Close', player.unit('Mike 1'), player.unit('2nd Squad'), /^up to 24 in/);
    await visit('Enter totals', '4', 'Enter totals');
    await visit('1', '1', 'Undo');
    if (await player.button('Log').isVisible()) await visit('Log');
  });
}

test('the text-size setting scales the battle, and is remembered', async ({ player, page }) => {
  await player.launch();
  await player.tap('Display');
  await player.choose('Text size', 'Huge');
  await player.joinBattle({ source: { scenario: 'landing-zone-heron' } });
  const size = await player.unit('Lima 1').evaluate((tile) => parseFloat(getComputedStyle(tile).fontSize));
  expect(size).toBeGreaterThan(20);
  await player.inspect();
  for (const target of ['Play the 4', player.unit('Lima 1'), player.unit('1st Squad'), /^up to 24 in/])
    await player.tap(target);
  await player.inspect();
  await player.tap('Fire');
  await expect(page.getByRole('main')).toContainText('3 activations left');
});
