import { expect, test } from './phone';

test('the web app makes tonight’s patrol by itself, and starts it', async ({ phone }) => {
  const player = await phone.launch();
  await phone.readyForOffline();
  const wishes = JSON.stringify({ seed: '7', mission: 'raid' });
  await phone.page.evaluate((wishes) => localStorage.setItem('adjutant.patrol', wishes), wishes);
  await player.tap(player.link('Tonight’s patrol'));
  await expect(player.button('Start the battle')).toBeVisible({ timeout: 30_000 });
  await expect(phone.page.getByText('Tonight’s patrol: Raid')).toBeVisible();
  await expect(phone.page.getByText(/^\d+ blinds$/)).toBeVisible();
  await player.tap('Start the battle');
  await expect(player.button('Deploy as shown')).toBeVisible();
});
