// One Open for every file, and the share sheet.
import { readFileSync } from 'node:fs';
import { expect, file, test, type Player } from './player';

async function drop({ page }: Player, path: string) {
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const dragged = new DataTransfer();
      dragged.items.add(new File([new Uint8Array(bytes)], 'dropped'));
      return dragged;
    },
    [...readFileSync(path)],
  );
  await page.dispatchEvent('main', 'dragenter', { dataTransfer });
  await expect(page.getByText('Drop it to open it')).toBeVisible();
  await page.dispatchEvent('main', 'drop', { dataTransfer });
}

test('any file that is dropped on any screen is told for what it is', async ({ player, page }) => {
  const says = (text: string | RegExp) => expect(page.getByText(text)).toBeVisible();
  await player.launch();
  await expect(player.field('Open a file')).toBeAttached();
  await drop(player, 'tests/library/1/rules.toml');
  await says('Added the rule set “Thursday night”.');
  await drop(player, 'tests/library/1/rules.toml');
  await says('That rule set is here already, as “Thursday night”.');
  await drop(player, 'tests/library/1/campaign.json');
  await says('Added the campaign “Wardens”.');
  await expect(page.getByRole('article').locator('img')).toHaveJSProperty('naturalWidth', 16);
  expect(JSON.parse(await player.download('Export as a file'))).toMatchObject({ adjutant: 'campaign' });

  await drop(player, 'tests/library/1/scenario.toml');
  await says('This is a scenario that cannot be played yet.');
  await player.inspect();
  await player.tap('Keep it, to finish here');
  await says('Added the scenario “The Ford”.');
  await expect(player.button('Play it')).toBeDisabled();

  await drop(player, 'tests/ogre/1/force.json');
  await says(/^Added the Ogre force “/);
  await drop(player, 'tests/browser/two-sheets.ods');
  await says(/^That was a roster/);
  await expect(player.field('Sheet')).toBeVisible();
  await drop(player, 'tests/formats/2/roster.csv');
  await expect(player.region('The file')).toContainText('Spreadsheet');
  await expect(player.field('Sheet')).toBeHidden();
  await drop(player, 'tests/formats/1/battle.json');
  await says(/^Added the battle “/);
  await drop(player, 'assets/icons/32x32.png');
  await says(/^“dropped” is none of Adjutant’s own files.*it is a picture/);
  await expect(player.button('Menu')).toBeVisible();
});

test('a hall’s scenario is played from its file, which Open reaches by keyboard', async ({
  player,
  page,
}) => {
  await player.launch();
  await expect(player.field('Open a file')).toBeAttached();
  await page.keyboard.press('Tab');
  await expect(player.field('Open a file')).toBeFocused();
  await player.field('Open a file').setInputFiles(file(readFileSync('tests/plenary/1/scenario.toml')));
  await expect(player.sheet.getByRole('button')).toHaveText(['', 'Play it']);
  await player.button('Play it').press('Enter');
  await expect(page).toHaveURL(/#\/file$/);
});

test('a phone’s share sheet takes an export, and a file that is not shared can still be saved', async ({
  player,
  page,
}) => {
  await page.addInitScript(() => {
    const answers = [undefined, 'AbortError', 'NotAllowedError'];
    const share = async ({ files }: { files: File[] }) => {
      const refusal = answers.shift();
      if (refusal) throw new DOMException('', refusal);
      Object.assign(window, { shared: await files[0]?.text() });
    };
    Object.assign(navigator, { canShare: () => true, share });
    const ask = matchMedia;
    window.matchMedia = (query) => ask(query.replace('(pointer: coarse)', 'all'));
  });
  await player.host.call({ type: 'write_rule_set', draft: { name: 'Club' } });
  await page.goto(`${player.host.url}#/rules/1`);
  await player.tap('Export as a file');
  await expect.poll(() => page.evaluate('window.shared')).toContain('name = "Club"');
  await player.tap('Export as a file');
  expect(await player.download('Save it here')).toContain('name = "Club"');
  expect(await player.download('Export as a file')).toContain('name = "Club"');
});

test('a file that fits no form is kept, and the editor says so', async ({ player, page }) => {
  await page.goto(`${player.host.url}#/scenarios`);
  await player.field('Open a file').setInputFiles(file('game = "firefight"\nname = "Odd"\nsides = [1, 2]\n'));
  await expect(player.sheet).toContainText('expected a table');
  await player.tap('Keep it, to finish here');
  await expect(page.getByRole('alert').or(player.region('Before it can be played'))).toBeVisible();
});
