import { expect, test } from './player';

const side = (id: string, count: number) => ({
  id,
  name: id,
  units: [{ name: 'Squad', figures: [{ count }] }],
});

test('a playtest plots a draft beside the standard rules, and goes stale when it changes', async ({
  player,
  page,
}) => {
  const rules = { damage: { check: false } };
  const draft = { game: 'firefight', name: 'Test', rules, sides: [side('Blue', 12), side('Red', 3)] };
  await player.host.call({ type: 'write_scenario', draft });
  await page.goto(`${player.host.url}#/scenarios/1`);

  // The second batch is held back, so that there is something to stop.
  let [batches, release] = [0, () => {}];
  const held = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/api', async (route) => {
    if (route.request().postDataJSON().type === 'playtest' && ++batches === 2) await held;
    await route.continue();
  });
  await player.button(/^Playtest/).click();
  await expect(page.getByRole('progressbar', { name: '1 of 200 games' })).toBeVisible();
  await player.button('Stop').click();
  release();
  await expect(player.sheet).toContainText('Too few games');
  await player.visit('199 more');
  await expect(player.sheet).toContainText('200 games played', { timeout: 60_000 });
  await expect(player.sheet).toContainText('Blue has the better of it');
  await expect(page.getByRole('figure', { name: 'Wins' })).toContainText(/Blue\s*Yours.*%.*Standard.*%/s);

  await player.tap('Close', /^Weather and length/, player.toggle(/rain/i));
  await player.tap(/^Playtest Out of date/);
  await expect(player.sheet).toContainText('The draft has changed since these games.');
  await expect(player.button('Play 200 games')).toBeEnabled();
});

test('a playtest says why a rule set cannot be played', async ({ player, page }) => {
  await player.host.call({ type: 'write_rule_set', draft: { name: 'No cards', rules: { hand: [] } } });
  await page.goto(`${player.host.url}#/rules/1`);
  await player.tap(/^Playtest/);
  await expect(player.sheet.getByRole('alert')).toContainText(/cannot play it.*Activation cards/s);
  await expect(player.button('Play 200 games')).toBeDisabled();
});
