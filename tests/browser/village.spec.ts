// Buildings, fire, assaults and vehicles, with real dice so that the story is ours to tell.
import { readFileSync } from 'node:fs';
import { expect, test, type Player } from './player';

const text = `
game = "firefight"
name = "The hut"
rules = { specials = "off", hand = [3] }

[[sides]]
id = "blue"
name = "Blue"
units = [{ name = "Able", figures = [{ count = 9 }] }, { name = "Baker", figures = [{ count = 9 }] },
  { name = "Charlie", figures = [{ count = 2 }, { weapon = "rocket" }] }, { name = "Dog", figures = [{ count = 1 }] },
  { name = "Easy", figures = [{ count = 1 }] }]

[[sides]]
id = "red"
name = "Red"
units = [{ name = "Gun", figures = [{ weapon = "field_gun" }] }, { name = "Stormers", figures = [{ count = 12 }] },
  { name = "Tank", vehicle = { kind = "tank", weapons = ["tank_gun", "lmg"] } }, { name = "Riders", figures = [{ count = 3 }] },
  { name = "Truck", vehicle = { kind = "truck" } }]
`;

const nextTurn = (player: Player) => player.tap('End turn', 'Play the 3');

async function hits(player: Player, count: number, dead = 0, wounded = 0) {
  await player.choose('How many hits?', String(count));
  if (count > 0) await player.choose('How many dead?', String(dead));
  if (count > dead) await player.choose('How many wounded?', String(wounded));
}

async function hut(player: Player) {
  await player.lookAt('Buildings');
  return player.region('Buildings').getByRole('button', { name: 'Hut' });
}

/** A wooden hut for 18 is measured, occupied, shelled and set alight. */
async function shellTheHut(player: Player) {
  const { page } = player;
  await player.joinBattle({ source: { file: { text } }, settings: { dice: 'totals' } });
  await player.lookAt('Buildings');
  await player.tap('Add a building');
  await page.getByLabel('Name').fill('Hut');
  await page.getByLabel('Front × depth').fill('15 x 7,62 cm');
  await player.tap('Wood', page.getByRole('switch', { name: 'Water near' }));
  await expect(player.sheet).toContainText('Holds 18');
  await player.tap('Add it', 'Play the 3');

  await player.tap(player.unit('Able'), 'More', /^Enter Makes 9 of 18/);
  await player.tap(player.unit('Baker'), 'More', /^Enter Makes 18 of 18/);
  await player.tap(player.unit('Charlie'), 'More');
  await expect(player.sheet).toContainText('Hut holds 18 figures. 18 are inside, and Charlie would add 3.');
  await player.tap('Close', 'Cancel');

  await nextTurn(player);
  await player.tap(player.unit('Gun'), player.unit('Able'), /^up to 16 in/);
  // Two shells that cannot miss, at 40% each.
  await expect(player.region('Roll')).toContainText('64% fire');
  await player.choose('How many hits?', '2');
  await expect(player.region('Roll')).toContainText('2 checks at 40 or less: 64% in all');
  await player.tap('Enter faces', '4', '1', 'Enter faces', '4', '0');
  await expect(player.news).toContainText(
    'Hut absorbs 2 hits. Protection 4. No fire. It catches. Hut is on fire.',
  );
  await expect(await hut(player)).toContainText('10 min, 2 rounds');
  await nextTurn(player);
}

test('a house is occupied, shelled and burns; the fire is put out; the house is stormed', async ({
  player,
}) => {
  await shellTheHut(player);
  await player.tap(player.unit('Able'), 'More', /^Fight the fire Makes 9 at work. It needs 18 by round 3/);
  await player.tap(player.unit('Baker'), 'More', /^Fight the fire Makes 18 at work/);
  await nextTurn(player);
  await expect(player.region('Your move')).toContainText('Hut: in 5 min 18 fire-fighters will put it out.');
  await nextTurn(player);
  await player.tap(player.unit('Able'));
  await expect(player.region('Your move')).toContainText('Any order ends its fire-fighting');
  await player.tap('Cancel', 'End turn');
  await expect(player.news).toContainText('Hut is saved: 18 put the fire out. Protection 2.');

  await player.tap('Play the 3', player.unit('Stormers'), player.unit('Able'), 'Assault');
  await expect(player.region('Assault')).toContainText(/6 dice, 5\+\s+6 of 12 can get at them/);
  await player.tap('Right 3');
  await expect(player.region('Assault')).toContainText(
    /9 dice, 5\+.*% to break in.*13 dice, 7\+\s+9 fit, \+50%/s,
  );
  await player.tap('Go in');
  await hits(player, 6, 3, 2);
  await hits(player, 1, 1);
  await expect(player.region('Roll')).toContainText(/In Hut\+20.*Outnumbered 2 to 1−10/s);
  await player.tap(/pinned$/);
  await expect(player.news).toContainText('Stormers win, 5 losses to 1. Stormers break into Hut.');
  await expect(player.news).toContainText('Able falls back 8 in.');

  // Baker is still inside: it cannot be shot at, and it stays the defender in its own turn.
  await nextTurn(player);
  await player.tap(player.unit('Baker'), player.unit('Stormers'));
  await expect(player.region('Assault')).toContainText(
    /Stormers attacks\s+11 dice.*Baker defends\s+11 dice, 7\+\s+9 fit, \+25%/s,
  );
  await player.tap('Go in');
  await hits(player, 9, 9);
  await hits(player, 0);
  await expect(player.news).toContainText('Stormers have taken Hut.');
  await expect(await hut(player)).toContainText('11/18 inside');
});

test('with too few fire-fighters the house burns out, and its garrison is stormed in the open', async ({
  player,
}) => {
  await shellTheHut(player);
  await player.tap(player.unit('Able'), 'More', /^Fight the fire/);
  await nextTurn(player);
  await expect(player.region('Your move')).toContainText('it will burn out, with 9 of 18 fire-fighters.');
  await nextTurn(player);
  await player.tap('End turn');
  await expect(player.region('Roll')).toContainText('Hut burns out: 9 fought the fire, and it took 18.');
  await player.tap('up to 65 holds', '66–95 pinned');
  await expect(player.news).toContainText(/is driven out by the fire.*is driven out by the fire/);
  await expect(await hut(player)).toContainText('burnt out');

  await player.tap('Play the 3', player.unit('Stormers'), player.unit('Able'), 'Assault');
  await expect(player.region('Assault')).toContainText(/12 dice, 5\+.*% to win.*9 dice, 7\+/s);
  await player.tap('Go in');
  await hits(player, 2, 1, 0);
  await hits(player, 1, 1);
  await expect(player.news).toContainText('The fight is even, 1 all.');
});

test('a rocket meets a tank, and a truck is destroyed under its passengers', async ({ player }) => {
  const aboard = { type: 'correct', correction: { type: 'inside', unit: 8, shelter: { vehicle: 9 } } };
  await player.joinBattle({ source: { file: { text } }, settings: { dice: 'totals' } }, [
    aboard,
    { type: 'play_card', card: 3 },
  ]);
  await player.tap(player.unit('Able'), player.unit('Tank'));
  await expect(player.page.getByRole('alert')).toContainText('No weapon of Able can harm Tank.');
  await player.tap('Choose another target', player.unit('Truck'), /^up to 8 in/);
  await player.choose('How many hits?', '3');
  await player.tap('destroyed');
  await player.choose('How many dead?', '0');
  await player.choose('How many wounded?', '1');
  await player.tap(/holds$/);
  await expect(player.news).toContainText('Truck is destroyed. Riders get out. 1 wounded.');

  await player.tap(player.unit('Charlie'), player.unit('Tank'), /^up to 8 in/);
  await player.choose('How many hits?', '1');
  await expect(player.region('Roll')).toContainText('1–3 unharmed, 4 shaken, 5 immobilised, 6 destroyed');
  await player.tap('Enter faces', '4');
  await nextTurn(player);
  await expect(player.unit('Tank')).toContainText('Shaken');
});

test('the building rules on their own, and a model from the collection', async ({ player, page }) => {
  await player.launch();
  await player.tap('Buildings, for any rules', 'Add a building');
  const size = page.getByLabel('Front × depth');
  for (const [typed, message] of [
    ['0 x 100 mm', '“0” is zero'],
    ['-5 x 100 mm', '“-5” is negative'],
    ['150 x 100 in', '150 in is absurd'],
    ['20 x 100 mm', 'A base of 25 mm is larger than the building'],
  ]) {
    await size.fill(typed);
    await expect(page.getByRole('alert')).toContainText(message);
  }
  await size.fill('150 x 100 mm');
  await player.tap('Storeys: more', page.getByRole('switch', { name: 'Keep in my collection' }));
  await expect(player.sheet).toContainText(/Front\s+4 fire\s+6 attack.*Right\s+2 fire.*Holds 24/s);
  await player.tap('Add it', 'Menu', page.getByRole('switch', { name: 'Rain' }));
  await player.tap(page.getByRole('switch', { name: 'The rules on one page' }));
  const [labels] = await Promise.all([page.waitForEvent('download'), player.tap('Make the PDF')]);
  expect(readFileSync(await labels.path(), 'latin1')).toMatch(/^%PDF-.*\/Count 2\b.*%%EOF\s*$/s);
  await player.tap('Close');

  await player.tap(/^House/, 'Set alight, sappers 20 min');
  for (let round = 0; round < 3; round++) await player.tap('Advance 5 minutes');
  await expect(page.getByRole('main')).toContainText('House: in 5 min it will catch fire.');
  await player.tap('Advance 5 minutes');
  await player.launch();
  await expect(player.button(/^House/)).toContainText('burning20 min, 4 rounds');
  await player.tap('Undo');
  await expect(player.button(/^House/)).toContainText('arson5 min, 1 round');

  await player.tap(
    'Menu',
    page.getByRole('link', { name: 'All battles' }),
    page.getByRole('link', { name: 'Quick battle' }),
  );
  await player.tap('Add a building');
  await player.choose('From your collection', 'House');
  await player.tap('Start the battle');
  await player.lookAt('Buildings');
  await expect(player.region('Buildings')).toContainText('0/24 inside');
});

test('the tracker says who leaves a burnt-out house, and starts a new table', async ({ player, page }) => {
  const model = { name: 'Barn', size: '150 x 100 mm', material: 'wood' };
  await player.joinBattle({ source: 'buildings' }, [
    { type: 'building', change: { type: 'add', model } },
    { type: 'count', figures: { building: 0, inside: 6, fire_fighters: 0 } },
    { type: 'building', change: { type: 'burning', building: 0, burning: true } },
    { type: 'advance' },
  ]);
  await player.tap('Advance 5 minutes');
  await expect(player.region('On the table')).toContainText(
    /Burnt out.*Move the 6 figures out. Test morale/s,
  );
  await player.tap('Menu');
  await player.tap('Start a new table');
  await expect(page.getByText('Minute 0')).toBeVisible();
  await expect(player.button(/^Barn/)).toBeHidden();
  await player.tap('Menu', player.link('All battles'));
  await expect(page.getByText('1 building, minute 10')).toBeVisible();
  await player.tap('Buildings, for any rules');
  await expect(page.getByText('Minute 0', { exact: true })).toBeVisible();
});
