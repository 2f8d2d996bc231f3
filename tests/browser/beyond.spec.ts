// What paper cannot do: a solo opponent, a photo of the table, a report and a campaign.
import { writeFileSync } from 'node:fs';
import { present } from '../../ui/src/parts/present';
import { expect, orchard, type Player, test } from './player';
import { tablePhoto } from './tablePhoto';

const squads = (squads: number) => ({ squads: { squads, figures: 8, machine_gun: true } });

async function tapOn(player: Player, name: RegExp, [x, y]: number[]) {
  // Any sooner, and it would be the second half of a double tap.
  await player.page.waitForTimeout(320);
  const { width, height } = present(await player.button(name).boundingBox());
  await player.button(name).click({ position: { x: x * width, y: y * height } });
}

test('a solo battle is played to its end, and its report opens as a file', async ({ player }, info) => {
  const { page } = player;
  await player.launch();
  await player.tap(player.link('Quick battle'));
  for (const side of ['Side 1', 'Side 2'])
    await player.region(side).getByLabel('Squads', { exact: true }).fill('2');
  await page.getByText('Play against the app').click();
  await player.choose('Who commands Red', 'Bold');
  await player.inspect();
  await player.tap('Start the battle');
  // Its secret is not on offer.
  await expect(player.button('Special')).toBeVisible();
  await expect(player.button('Interrupt')).toBeHidden();

  // Blue only stands there, a few steps off.
  const [hand, itsMove, question, result] = ['Your move', 'The app’s move', 'Question', 'Result'].map(
    (name) => player.region(name),
  );
  let orders = 0;
  for (let questions = 0; !(await result.isVisible());) {
    if (await question.isVisible()) {
      if (questions++ === 0) await player.inspect();
      await player.tap(question.getByRole('group', { name: 'Enemies' }).getByRole('button').first());
      await expect(question).toContainText('How far off is');
      if (questions === 1) await player.inspect();
      await player.tap('up to 16 in');
      await expect(itsMove.or(hand)).toContainText(/Red \d fires at (Alpha|Bravo)|Blue:/);
      if (orders++ === 0) await player.inspect();
    } else if (await itsMove.isVisible()) await player.tap(itsMove.locator('.primary'));
    else if (await player.button('End turn').isVisible()) await player.tap('End turn');
    else await player.tap(hand.getByRole('button', { name: /^Play the/ }).first());
  }
  expect(orders).toBeGreaterThan(1);
  await expect(result).toContainText('Victory for Red');

  await player.visit('Report', 'Step on', 'Step on');
  await expect(player.region('Replay')).toContainText('Round 1');
  await expect(player.sheet.getByRole('table', { name: 'Luck' })).toContainText('Red');
  await expect(player.sheet.getByRole('table', { name: 'Score' })).toContainText('enemy figure');
  expect(await player.download('For a forum')).toContain('**Victory for Red.**');
  const file = info.outputPath('report.html');
  writeFileSync(file, await player.download('As a page'));
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  await page.goto(`file://${file}`);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Victory for Red');
  await expect(page.getByText(/Red \d fires at/).first()).toBeVisible();
  expect(fetched).toEqual([`file://${file}`]);
  // SHOT player
});

test('a shot is measured from a photo, and can be overruled', async ({ player, browser }) => {
  const { file, corners } = await tablePhoto(browser);
  const quick = ['Blue', 'Red'].map((name) => ({ name, force: squads(1) }));
  await player.joinBattle({ source: { quick } }, [{ type: 'play_card', card: 1 }]);
  await player.visit('Menu', 'Table photo');
  await player.field('Choose one').setInputFiles(file);
  await expect(player.button(/^The photo/).locator('img')).toHaveJSProperty('naturalWidth', 1000);
  for (const corner of [0, 2, 1, 3]) await tapOn(player, /^The photo/, corners[corner]);
  await player.tap('Straighten');
  await expect(player.sheet).toContainText('cross over');
  await player.tap('Start again');
  for (const corner of corners) await tapOn(player, /^The photo/, corner);
  await player.inspect();
  await player.tap('Straighten');

  // 14.4 inches across and 10.8 up make 18.
  for (const [unit, spot] of Object.entries({ Alpha: [0.4, 0.725], 'Red 1': [0.6, 0.5] })) {
    await expect(player.sheet).toContainText(`Tap where ${unit} stands`);
    await tapOn(player, /^The table/, spot);
  }
  await expect(player.sheet).toContainText('Every unit is placed');
  await player.inspect();
  await player.tap('Close', player.unit('Alpha'), player.unit('Red 1'));
  await expect(player.region('Shot')).toContainText(/1(7\.[6-9]|8(\.[1-4])?) in on the photo/);
  await expect(player.button(/up to 20 in/)).toHaveAttribute('aria-pressed', 'true');
  await player.inspect();
  await player.tap('Fire');
  await expect(player.news).toContainText('Alpha fires at Red 1 (20 in)');
  await player.tap('Undo', player.unit('Alpha'), player.unit('Red 1'), /up to 12 in/, 'Fire');
  await expect(player.news).toContainText('Alpha fires at Red 1 (12 in)');
  await player.tap('Menu', 'Battle report');
  await expect(player.region('Replay').getByRole('img', { name: 'The table, from above' })).toBeVisible();
  // SHOT player
});

test('a roster is carried through two battles, and one is taken back out', async ({ player }) => {
  const units = ['Able', 'Baker'].map((name) => ({
    name,
    quality: 'green',
    figures: [{ leader: true }, { count: 11 }],
  }));
  await player.host.call({ type: 'write_roster', name: 'Third Platoon', draft: { units } });
  await player.launch();
  await player.visit(player.link('Campaigns'), 'New campaign', /^Third Platoon/);
  const able = player.page.getByRole('article', { name: 'Able' });
  const fight = async (battle: number, dead: number) => {
    await player.tap(player.link('Fight the next battle'));
    await expect(player.field('Name of side 1')).toHaveValue('Third Platoon');
    await player.tap('Start the battle');
    const act = (command: object) => player.host.call({ type: 'act', battle, command });
    const fielded = (await player.host.call({ type: 'view', battle })).view.units[0];
    for (let fallen = 0; fallen < dead; fallen++) await act({ type: 'casualty', unit: 0, dead: true });
    await act({ type: 'concede', side: 1 });
    await player.page.reload();
    await expect(player.button('Count it for Third Platoon')).toBeVisible();
    await player.inspect();
    await player.tap('Count it for Third Platoon');
    return [fielded.fit, fielded.quality];
  };

  expect(await fight(1, 9)).toEqual([12, 'green']);
  await expect(able).toContainText(/Regular\s+9 fit, 3 short/);
  expect(await fight(2, 7)).toEqual([9, 'regular']);
  await expect(able).toContainText('8 fit, 4 short');
  await able.getByText('2 battles, 16 dead').click();
  await expect(able).toContainText('had 7 killed. 6 replacements joined.');
  await player.inspect();
  await player.page.goBack();
  await expect(player.link('It counts for Third Platoon')).toBeVisible();
  await player.tap(player.link('It counts for Third Platoon'), 'Take out battle 1', 'Take it out');
  await expect(able).toContainText('11 fit, 1 short');
});

test('a photo takes the scenario’s size, which can be mended, and a bad file is explained', async ({
  player,
  browser,
}) => {
  const { file, corners } = await tablePhoto(browser);
  await player.joinBattle(orchard);
  await player.tap('Menu', 'Table photo');
  for (const [bytes, why] of [
    ['\0\0\0\x18ftypheic and so on', 'This is a HEIC photo'],
    ['no picture at all', 'This is not a JPEG'],
  ]) {
    await player.field('Choose one').setInputFiles({ ...file, buffer: Buffer.from(bytes) });
    await expect(player.sheet).toContainText(why);
  }
  await player.field('Choose one').setInputFiles(file);
  await expect(player.field('Near edge')).toHaveValue('48 in');
  await expect(player.field('Depth')).toHaveValue('48 in');
  await expect(player.button(/^The photo/).locator('img')).toHaveJSProperty('naturalWidth', 1000);
  for (const corner of corners) await tapOn(player, /^The photo/, corner);
  await player.field('Near edge').fill('6 ft');
  await player.tap('Straighten');
  await player.tap('Yes, it is 72 in by 48 in');
  await expect(player.sheet).toContainText('The scenario’s table is 48 in by 48 in.');
  await tapOn(player, /^The table/, [0.625, 0.5]);
  await player.visit('Change the size');
  await player.field('Near edge').fill("4'");
  await player.tap('Use this size');
  await expect(player.sheet).not.toContainText('The scenario’s table');
  await expect(player.sheet).toContainText(/(29\.[89]|30(\.[12])?) in from the left/);
  const { width, height } = present(
    await player
      .button(/^The table/)
      .locator('img')
      .boundingBox(),
  );
  expect(width).toBeCloseTo(height, 0);
});

test('a guess at a campaign’s units is put right, and with nobody fit it rests', async ({ player }) => {
  const units = ['Able', 'Baker'].map((name) => ({ name, figures: [{ count: 2 }] }));
  await player.host.call({ type: 'write_roster', name: 'Third Platoon', draft: { units } });
  await player.host.call({ type: 'start_campaign', roster: 1 });
  const side = (name: string) =>
    `[[sides]]\nid = '${name}'\nname = '${name}'\nunits = [{ name = 'Able', figures = [{ count = 2 }] }, { name = 'Baker', figures = [{ count = 2 }] }]\n`;
  const text = `game = 'firefight'\nname = 'The ford'\nrules.campaign = { replacements = 0, return_from = 7, die_up_to = 0 }\n${side('North')}${side('South')}`;
  const losses = [2, 2, 3, 3].map((unit) => ({ type: 'casualty', unit, dead: unit === 2 }));
  await player.joinBattle({ source: { file: { text } } }, losses);
  await player.host.call({ type: 'act', battle: 1, command: { type: 'concede', side: 1 } });
  await player.page.reload();
  await player.visit('Count it for Third Platoon…');
  await expect(player.button('North, won')).toHaveAttribute('aria-pressed', 'true');
  await player.tap('South, lost');
  await player.sheet.getByLabel(/^Able.*: 2 dead$/).selectOption('Baker');
  await expect(player.sheet.getByLabel(/^Baker.*: 2 wounded$/).locator('option:checked')).toHaveText('Able');
  await player.visit('Count it');

  await expect(player.page.getByRole('article', { name: 'Able' })).toContainText('0 fit, 2 in hospital');
  await expect(player.region('Battles')).toContainText(/The ford against North .*20\d\d\s+Lost/);
  await expect(player.link('Fight the next battle')).toBeHidden();
  await player.tap('Rest');
  await expect(player.page.getByRole('article', { name: 'Baker' })).toContainText('2 fit');
  await player.visit('Rename');
  await player.field('Name').fill('The Few');
  await player.tap('Save');
  await player.tap(player.link('Fight the next battle'));
  await expect(player.field('Name of side 1')).toHaveValue('The Few');
});
