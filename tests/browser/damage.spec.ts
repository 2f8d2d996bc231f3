// One changed byte in one battle, as a player meets it.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { expect, orchard, test } from './player';

test('a damaged battle is named by a backup and a restore, and recovered', async ({ player, page }) => {
  const { host } = player;
  await host.call({ type: 'new_battle', name: 'Dawn', ...orchard });
  await host.call({ type: 'act', battle: 1, command: { type: 'play_card', card: 3 } });
  await host.call({ type: 'new_battle', name: 'Dusk', ...orchard });
  const sound = Buffer.from((await host.call({ type: 'backup' })).base64, 'base64');
  await host.kill();
  rmSync(host.data, { recursive: true });
  mkdirSync(`${host.data}/backups`, { recursive: true });
  writeFileSync(`${host.data}/backups/2026-01-01-backup.db`, sound);
  // A special command that is drawn is a `card` too, so the whole event is looked for.
  sound.write('#', sound.indexOf('"card_played"') + 1);
  writeFileSync(`${host.data}/adjutant.db`, sound);
  await host.start();

  await page.goto(`${host.url}#/home`);
  const [download] = await Promise.all([page.waitForEvent('download'), player.tap('Back up everything')]);
  await expect(page.getByRole('alert')).toContainText('The battle “Dawn” is damaged, and cannot be restored');
  await page.getByLabel('Restore a backup').setInputFiles(await download.path());
  await expect(page.getByRole('alert')).toContainText('The battle “Dawn” is damaged, and so left out.');

  await player.tap(player.link(/^Dawn/));
  await expect(player.region('Last backup')).toBeVisible();
  await player.tap('Start again from the backup');
  await expect(page.getByText('Taken from the daily backups: the battle “Dawn”.')).toBeVisible();
  await player.tap('Carry on');
  await player.tap(player.link(/^Dawn/));
  await expect(page.getByText('activate up to 3 units').first()).toBeVisible();
});
