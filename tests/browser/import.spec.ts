// The preview of a roster file, and its corrections.
import { expect, file, test, type Player } from './player';

async function choose(player: Player, upload: ReturnType<typeof file> | string) {
  await player.page.goto(`${player.host.url}#/rosters`);
  await player.tap('Import');
  await player.field('Open a file').setInputFiles(upload);
}

test('what is corrected in the preview outlives Back and a reload, and is stored once', async ({
  player,
  page,
}) => {
  // The second name is “Żubr” in Windows-1250.
  const rows = [
    'unit,men,weapons,Paint',
    'Able,4,"3 rifle, 1 Zapper",red',
    '\xafubr,1,LMG,',
    'Able,6,rifle,',
    'Spare,2,rifle,',
  ];
  await choose(player, file(Buffer.from(rows.join('\n'), 'latin1'), 'Wardens.csv'));
  await expect(player.region('The file')).toContainText(/not Unicode, so .+ was assumed.*not read: Paint/s);
  await player.field('Encoding').selectOption('windows-1250');
  await expect(player.button(/^1 Able/)).toContainText('“Zapper” is taken for Rifle');
  await expect(player.button(/^1 Able/).locator('.picture svg')).toHaveCSS('--count', '4');

  await player.tap(/^1 Able/, 'Accept', 'Done', /^2 Żubr/, 'Tank', 'Done');
  await expect(player.button(/^1 Able/)).not.toContainText('Zapper');
  await player.tap(/^3 Able/, 'Veteran', 'Weapons', 'Add other figures');
  await player.field('Weapon').last().selectOption('Mortar');
  await player.tap('Done', /^4 Spare/, 'Leave it out');
  await player.field('Name of the roster').fill('Ours');

  await page.goBack();
  await player.tap(player.link('Finish the import'));
  await page.reload();
  await expect(player.button(/^2 Żubr/)).toContainText('1 tank: Light machine gun');
  await expect(player.button(/^3 Able/)).toContainText(/Veteran.*7 figures: 6 × Rifle, Mortar/s);
  await player.button('Import 3 units').dblclick();
  await expect(player.button('Add units')).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('main').getByRole('link')).toHaveText([/Ours\s+3 units · 11 figures/]);
  const { roster } = await player.host.call({ type: 'roster', roster: 1 });
  expect(roster.units).toMatchObject([
    { name: 'Able', quality: 'regular' },
    { name: 'Żubr', vehicle: { kind: 'tank', weapons: ['lmg'] } },
    { name: 'Able', quality: 'veteran', figures: [{ count: 1 }, { count: 5 }, { weapon: 'mortar' }] },
  ]);
});

test('a workbook’s other sheet is picked', async ({ player }) => {
  await choose(player, 'tests/browser/two-sheets.ods');
  await player.tap(/^2 Baker/, 'Veteran', 'Done');
  await player.field('Sheet').selectOption('Defenders');
  await player.tap('Import 1 unit');
  await expect(player.button(/^1 Sentries/)).toContainText('5 regular');
});

test('of 2,000 units only those near the screen are drawn, and the one with a guess can be found', async ({
  player,
}) => {
  const rows = Array.from({ length: 1999 }, (_, index) => `Squad ${index + 1},10,rifle`);
  await choose(player, file(['unit,figures,weapons', ...rows, 'Last,10,Zapper'].join('\n')));
  const drawn = player.region('Units').getByRole('listitem');
  await expect(drawn).toHaveCount(48);
  await player.button('Show more of 2000').scrollIntoViewIfNeeded();
  await expect(drawn).toHaveCount(96);
  await player.tap('1 to check');
  await expect(drawn).toHaveText([/2000\s+Last/]);
  await player.tap(/^The file’s weapons/, 'Accept every guess here');
  await expect(player.button('1 to check')).toBeHidden();
  await player.tap('Import 2000 units');
  await expect(player.region('Units')).toContainText('2000 units · 20000 figures');
  await expect(drawn).toHaveCount(48);
});
