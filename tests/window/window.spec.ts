import { cpSync, writeFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { root } from '../programs';
import { Window } from './webdriver';

test('a turn played in the window is there after the window is killed', async () => {
  const window = new Window(test.info().outputPath('home'));
  const shows = (text: string) => expect.poll(() => window.text()).toContain(text);
  try {
    await window.launch();
    await window.tap('Start here', 'Start the battle', 'Play the 2');
    await shows('activate up to 2 units');
    await window.tap('Baker', 'Sentries', '28 in', 'Fire');
    await shows('1 activation left');
    writeFileSync(test.info().outputPath('window.png'), await window.screenshot());
    await window.tap('End turn');
    await shows('Grenadiers: play a card.');
    const before = await window.text();
    expect(before).toContain('Baker fires at Sentries (28 in).');

    await window.kill();
    await window.launch();
    await expect.poll(() => window.text()).toBe(before);
  } finally {
    await window.kill();
  }
});

test('a phone that the window invites plays a card, and the window follows', async ({ page }) => {
  const window = new Window(test.info().outputPath('home'));
  try {
    await window.launch();
    await window.tap('Start here', 'Start the battle', 'Menu', 'Invite phones');
    await expect.poll(() => window.text('code')).toContain('http://127.0.0.1:');
    await page.goto(await window.text('code'));
    for (const name of ['Airborne', 'Play the 3'])
      await page.getByRole('button', { name, exact: true }).click();
    await expect.poll(() => window.text()).toContain('activate up to 3 units');
  } finally {
    await window.kill();
  }
});

test('a database that cannot be opened is set aside for the last backup', async () => {
  const [home, sample] = [test.info().outputPath('home'), `${root}/tests/formats/1/adjutant.db`];
  const window = new Window(home);
  cpSync(sample, `${home}/data/adjutant/backups/2026-01-01-backup.db`);
  writeFileSync(`${home}/data/adjutant/adjutant.db`, 'not a database at all');
  try {
    await window.launch();
    await expect.poll(() => window.text()).toMatch(/damaged.*2026-01-01-backup/s);
    await window.tap('Start again from the backup', 'Carry on');
    await expect.poll(() => window.text()).toContain('Your battles');
  } finally {
    await window.kill();
  }
});
