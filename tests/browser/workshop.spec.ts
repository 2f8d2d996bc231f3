// A player's own rosters, house rules and scenarios.
import { expect, file, test, type Player } from './player';

const SHEET =
  'My army\n\nSquad;Men;Weapons;Points\n=1+1;8;7 rifle, 1 Zapper;120\nReserve;many;;60\nTotal;8;;180\n';
const SAVED = { hasText: /^Saved$/ };

async function open(player: Player, bench: string) {
  await player.launch();
  await player.tap(player.link(bench));
}

async function writeRoster(player: Player, name: string) {
  const draft = { units: [{ name: 'Able', figures: [{ count: 5 }] }] };
  await player.host.call({ type: 'write_roster', name, draft });
}

test('an imported roster, a photo, house rules and a new card all take effect in a battle', async ({
  player,
  page,
}) => {
  await open(player, 'Rosters');
  await player.tap('Import');
  await player.field('Open a file').setInputFiles(file(Buffer.from(SHEET, 'utf16le'), 'Wardens.xlsx'));
  await expect(player.button(/^2 Reserve/)).toContainText('Row 5 has “many” for figures');
  await player.tap(/^1 =1\+1/);
  await player.field('Zapper counts as').selectOption('Heavy machine gun');
  await player.tap('Done', /^2 Reserve/, 'Figures in all: more', 'Figures in all: more', 'Done');
  await player.tap('Import 2 units', /^1 =1\+1/);
  await player.field('Add a photo').setInputFiles(file('\0\0\0\x18ftypheic'));
  await expect(page.getByRole('alert')).toContainText('as a JPEG');
  await player
    .field('Add a photo')
    .setInputFiles(file(await page.screenshot({ clip: { x: 0, y: 0, width: 300, height: 200 } })));
  await expect(page.getByAltText('Photo of =1+1')).toBeVisible();
  await player.tap('Done');

  await open(player, 'House rules');
  await player.tap('New rule set', 'Shooting', 'Target in cover: less', /^Special deck/);
  for (const card of await player.button(/^Copies of .*: less/).all()) await player.tap(card);
  await player.tap('Write a card');
  await player.field('Name').fill('Hawk <eye>');
  await player.field('Add an effect').selectOption('An own unit fires better');
  await player.tap('To its dice: more', 'Done');

  await open(player, 'Your scenarios');
  await player.tap('New scenario', 'Firefight');
  await expect(player.button('Play it')).toBeDisabled();
  await player.region('Blue').getByLabel('Add a roster').selectOption('Wardens');
  await player.tap(/^2 Reserve/, player.toggle('A reinforcement'), 'Done');
  await player.region('Red').getByLabel('Add a roster').selectOption('British rifle platoon, 1944');
  await expect(player.region('Red')).toContainText('Sherman');
  await player.tap('Undo', player.button('Add units', player.region('Red')), 'Rifle squad', /^Done/);
  await player.tap(
    /^Events/,
    /^Blue reinforcements/,
    'As soon as: less',
    'Done',
    'Objectives',
    'Add an objective',
  );
  await player.field('Held at the start by').selectOption('Red');
  await player.tap('Done', /^Weather/, player.toggle('It is raining'));
  await player.field('A step, in inches').fill('6 in');
  await player.tap('Buildings', 'Add a building');
  await player.field('Front × depth').fill('150 x 100 mm');
  await player.tap('Add it', /^House rules/);
  await player.field('Copy in a rule set').selectOption('Our rules');
  await expect(player.button(/^Special deck/)).toContainText('1 card');
  await player.tap('Play it', 'Start the battle');

  await expect(player.unit('=1+1').locator('img')).toHaveJSProperty('naturalWidth', 300);
  await expect(player.unit('Reserve')).toContainText('In reserve');
  await player.tap('Play the 1', 'Special', /only/);
  await expect(player.sheet).toContainText('Hawk <eye>');
  await player.tap(player.button(/^Play/, player.sheet));
  await player.tap(player.unit('=1+1'), player.unit('Rifle squad'), player.toggle('cover'), /^up to 24 in/);
  // Four steps of 6 in, with cover at -3 and the card at +2.
  await expect(player.button(/^up to 24 in/)).toContainText('5+');
  await expect(page.getByRole('main')).toContainText('Heavy machine gun');
  await player.tap('Fire', 'End turn', 'Play the 1', 'End turn');
  await player.lookAt('Blue');
  await expect(player.unit('Reserve')).toContainText('3/3');
  await player.tap(/^Round/);
  await expect(player.sheet).toContainText('Objective');
  await player.tap('Close');
  await player.lookAt('Buildings');
  await expect(player.region('Buildings')).toContainText(/House.*Rain/s);
});

test('ten squads take twenty taps, and are there after a reload', async ({ player, page }) => {
  await player.launch();
  const taps = await player.tapsFor(async () => {
    await player.tap(
      player.link('Rosters'),
      'New roster',
      ...Array(6).fill('Rifle squad'),
      'Sappers',
      /^Done/,
    );
    await player.tap(/^7 Sappers/, 'Veteran', player.button('Figures: more').last(), 'Done');
    await player.tap(...Array(3).fill('Duplicate Sappers'));
  });
  expect(taps).toBeLessThanOrEqual(20);
  await expect(page.getByRole('status').filter(SAVED)).toBeVisible();
  await page.reload();
  await expect(player.region('Units')).toContainText('10 units · 76 figures');
  await expect(player.button(/^10 Sappers 4/)).toContainText('7 veteran');

  await player.tap(/^1 Rifle squad/, 'Remove');
  await expect(player.region('Units')).toContainText('9 units');
  await player.tap('Undo');
  await expect(player.region('Units')).toContainText('10 units');
});

test('pasted rows are imported, exported and printed, and the choice of weapon is remembered', async ({
  player,
  page,
}) => {
  await open(player, 'Rosters');
  for (const remembered of [false, true]) {
    await player.tap('Import');
    await page.getByLabel('Or paste a list').fill(SHEET.replaceAll(';', '\t'));
    await player.tap('Read the list', /^The file’s weapons/);
    await expect(player.field('Zapper counts as')).toHaveValue(remembered ? 'mortar' : 'rifle');
    await player.field('Zapper counts as').selectOption('Mortar');
    await player.field('Name of the roster').fill(remembered ? 'Second' : 'First');
    await player.tap('Import 2 units', 'Print');
    expect(await player.download('Make the PDF')).toMatch(/^%PDF-/);
    await player.tap('Close', player.link('Back to the list'));
  }
  await player.tap('More for First');
  expect(await player.download(/CSV/)).toContain(
    `\r\n'=1+1,8,regular,"1 rifle (leader), 6 rifle, 1 mortar",120,`,
  );
  await player.tap('More for First', 'Delete');
  await expect(player.link(/^First/)).toHaveCount(0);
  await player.tap('Undo');
  await expect(player.link(/^First/)).toContainText('2 units · 9 figures · 180 points');
});

test('an editor says when it is not saved, and catches up', async ({ player, page }) => {
  await writeRoster(player, 'Mine');
  await open(player, 'Rosters');
  await player.tap(player.link(/^Mine/));
  await expect(player.region('Units')).toBeVisible();
  await player.host.kill();
  await player.tap('Duplicate Able');
  await expect(page.getByRole('alert')).toContainText('Not saved');
  await player.host.start();
  await player.tap('Try again');
  await expect(page.getByRole('status').filter(SAVED)).toBeVisible();
  expect((await player.host.call({ type: 'rosters' })).rosters[0].units).toBe(2);
});

test('a number that is being typed is kept by Back', async ({ player, page }) => {
  await open(player, 'House rules');
  await player.tap('New rule set', 'Shooting');
  await player.field('Target in cover').fill('-4');
  await page.goBack();
  const stored = async () => (await player.host.call({ type: 'rule_set', rule_set: 1 })).draft;
  await expect.poll(async () => (await stored()).rules.shooting.cover).toBe(-4);
});

test('a rule set is picked when a battle starts, and is picked again next time', async ({ player }) => {
  await player.host.call({ type: 'write_rule_set', draft: { name: 'Club', rules: { hand: [2, 7] } } });
  await open(player, 'The Cider Orchard');
  await player.tap(player.page.getByText('Rules: Standard'), 'Club');
  await expect(player.region('Airborne')).toContainText('Cards 2, 7');
  await open(player, 'Quick battle');
  await expect(player.page.getByText('Rules: Club')).toBeVisible();
  await player.tap('Start the battle', 'Play the 7');
  await expect(player.news).toContainText('up to 7 units');
});

test('a copy of a bundled scenario keeps its references through renaming, and goes out and in as TOML', async ({
  player,
  page,
}) => {
  await open(player, 'Your scenarios');
  await player.tap('New scenario', 'The Farm at Saint-Aubin', /^Garrison/, /^7 Line company/);
  await player.field('Name').fill('Highlanders');
  await player.tap('Done', /^Buildings/, /^Barn/);
  await player.field('Name').fill('Byre');
  await player.tap('Change it');
  const toml = await player.download('Export as a file');
  for (const line of ['arrive = ["Highlanders"]', 'ignite = "Byre"', 'inside = "Byre"'])
    expect(toml).toContain(line);

  await player.tap(player.link('Back to the list'));
  await player.field('Open a file').setInputFiles(file(toml.replace('ignite = "Byre"', 'ignite = "Bire"')));
  await expect(page.getByRole('dialog')).toContainText(/line \d+.*did you mean “Byre”/s);
  await player.tap('Close');
  await player.field('Open a file').setInputFiles(file(toml));
  await player.tap('Keep it among your scenarios');
  await expect(page.getByText('Added the scenario “The Farm at Saint-Aubin 3”.')).toBeVisible();
  await player.tap('Play it', 'Start the battle');
  await expect(player.news).toContainText('Brigade: play a card.');
});

test('each side gets its own reinforcements, and a removal or a refused name loses nothing', async ({
  player,
}) => {
  const units = ['Able', 'Baker'].map((name) => ({ name, inside: 'Barn', figures: [{}] }));
  const sides = ['Blue', 'Red'].map((name, at) => ({
    id: name,
    name,
    units: units.map((it) => (at ? { ...it, inside: null } : it)),
  }));
  const buildings = [{ name: 'Barn', size: '6 x 3 in', material: 'wood' }];
  await player.host.call({
    type: 'write_scenario',
    draft: { game: 'firefight', name: 'Twins', sides, buildings },
  });
  await open(player, 'Your scenarios');
  await player.tap(player.link('Twins'));
  for (const side of ['Blue', 'Red']) {
    await player.tap(
      new RegExp(`^${side} `),
      player.button(/^2 Baker/, player.region(side)),
      player.toggle('A reinforcement'),
      'Done',
    );
  }
  await player.tap(
    player.button(/^2 Baker/, player.region('Red')),
    'Tank',
    'Done',
    player.button(/^2 Baker/, player.region('Red')),
    'Squad',
  );
  // The app answers what was typed only after the name has been refused.
  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  await player.page.route('**/api', (route) => held.then(() => route.continue()));
  await player.field('Name').fill('Abl');
  await player.field('Name').fill('Able');
  await player.button('Done').click();
  const restored = player.page.waitForResponse((it) => it.request().postDataJSON()?.edit?.name === 'Baker');
  release();
  await restored;
  await expect(player.sheet.getByRole('heading', { name: '2. Baker' })).toBeVisible();
  await expect(player.sheet.getByRole('alert')).toHaveText('There is a “Able” already.');
  await player.tap('Close', player.button(/^2 Baker/, player.region('Blue')), 'Remove');
  await expect(player.button('Play it')).toBeEnabled();
  await player.tap('Undo', /^Buildings/, 'Remove Barn', 'Undo');
  const toml = await player.download('Export as a file');
  expect(toml.match(/arrive = .*?\]/g)).toEqual(['arrive = ["Baker 2"]', 'arrive = ["Baker"]']);
  expect(toml).toContain('{ name = "Baker 2", figures = [{}], inside = "Barn", reserve = true }');
  expect(toml).toContain('{ name = "Baker", figures = [{}], reserve = true }');
});

test('an event’s condition and a bonus are written from the scenario’s own words', async ({ player }) => {
  await open(player, 'Your scenarios');
  await player.tap('New scenario', 'Firefight', 'Objectives', 'Add an objective');
  await player.tap('Done', /^Events/, 'Add an event', 'As soon as: more', 'As soon as: write a formula');
  await player.field('Add to the formula').selectOption('Red holds Objective');
  await expect(player.button('As soon as: The round ≥ 3 and Red holds Objective')).toBeVisible();

  await player.tap('Done', /^Counters/, 'Add a counter');
  await player.field('Name').fill('Loot');
  await player.tap('Done', 'Add a bonus', 'Points: write a formula');
  await player.field('Add to the formula').selectOption('Loot');
  await player.tap('Done');
  const toml = await player.download('Export as a file');
  for (const line of ['when = "round >= 3 and holds(red, objective)"', 'points = "5 * counter(loot)"'])
    expect(toml).toContain(line);
});
