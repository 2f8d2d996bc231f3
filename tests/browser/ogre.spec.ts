// Ogre on one device.
import { expect, test, type Player } from './player';

const part = (player: Player, ogre: string, name: string) =>
  player.page.getByRole('article', { name: ogre }).getByRole('button', { name });

async function begin(player: Player, scenario: string, dice = 'app') {
  const commands = [{ type: 'muster', side: 1 }, { type: 'next' }, { type: 'next' }];
  await player.joinBattle({ source: { scenario }, settings: { dice } }, commands);
}

test('a force is bought within its budget and kept, and an attack takes 3 taps', async ({ player, page }) => {
  await player.launch();
  await player.visit(player.link('Hold the Post'));
  await player.visit('Start the battle', 'Buy');
  await player.tap('Heavy Tank: more');
  await expect(page.getByRole('alert')).toContainText('13 armour units, and the budget is 12');
  await expect(player.button('Take this force')).toBeDisabled();
  await player.tap(
    'GEV: less',
    page.getByText('Your rosters'),
    'Keep',
    'Clear',
    player.button('Defence', player.sheet),
  );
  await expect(player.field('Heavy Tank')).toHaveValue('4');
  await player.visit('Take this force', 'Begin', 'Fire phase');

  const taps = await player.tapsFor(() =>
    player.tap(part(player, 'Mark III', 'Missile'), player.unit('Howitzer 9'), 'Fire'),
  );
  expect(taps).toBe(3);
  await expect(player.news).toContainText('Howitzer 9 is destroyed.');
  await player.tap('End turn', 'Fire phase', player.unit('Heavy Tank 2'));
  await player.visit(
    part(player, 'Mark III', 'Main battery'),
    page.getByText('Attackers (1)'),
    'Heavy Tank 3',
  );
  await expect(page.getByRole('figure')).toHaveText(/2-1\s*8 against 4\s*50% No effect\s*50% Destroyed/);
  await player.tap('Town');
  await expect(page.getByRole('figure')).toContainText('8 against 8');
  await player.tap('Back', 'Cancel');

  await player.lookAt('Ogre');
  await player.visit(part(player, 'Mark III', 'Treads'));
  await player.field('Treads').fill('30');
  await player.tap('Secondary: less', 'Close');
  await expect(page.getByRole('article')).toContainText('Move 2');
  await expect(part(player, 'Mark III', 'Secondary')).toContainText('3 of 4 left');
});

test('with real dice the face is the last of 4 taps, terrain and all', async ({ player }) => {
  await begin(player, 'hold-the-post', 'faces');
  const taps = await player.tapsFor(() =>
    player.tap(part(player, 'Mark III', 'Main battery'), player.unit('Infantry 13'), 'Forest', '5: D'),
  );
  expect(taps).toBe(4);
  await expect(player.news).toContainText(
    '4 against 6. Infantry 13 at 1-2: D. Infantry 13 loses 1 squad: 2 left.',
  );
});

test('a cruise missile is fired at, and its blast measured', async ({ player, page }) => {
  const commands = [
    { type: 'muster', side: 0 },
    { type: 'muster', side: 1 },
    { type: 'next' },
    { type: 'end_turn' },
    { type: 'next' },
  ];
  await player.joinBattle({ source: { scenario: 'open-field' }, settings: { dice: 'faces' } }, commands);
  await player.tap(player.unit('Missile Crawler 17'), 'Launch its cruise missile', 'Launch');
  await player.visit(player.region('Blue').getByRole('button', { name: 'Heavy Tank 1' }));
  await player.tap('5', '5', 'Let it by');
  await player.field('Add what is near').selectOption('Blue: GEV 7');
  await player.inspect();
  await player.tap('Work out the blast');
  await expect(player.news).toContainText('GEV 7 is destroyed.');
  await player.visit(page.getByRole('button', { name: 'Score' }));
  await expect(player.region('Blue').last()).toContainText(/Cruise missiles fired\s*12/);
});

test('a player draws another city and changes a figure, and plays there', async ({ player, page }) => {
  await player.launch();
  await player.tap(player.link('The Lights of Varnholm'), 'Change the budgets, figures or city', /^City/);
  await player.button('1207, clear').press('Enter');
  await player.visit('1208', 'City Hall', '1211');
  await expect(player.button(/^City 61 hexes/)).toBeVisible();
  await player.tap(
    'Units and Ogres',
    /^Heavy Tank/,
    'Attack: more',
    'Done',
    'Play it',
    'Start the battle',
    'Buy',
  );
  await expect(player.sheet).toContainText('5/2 D3 M3');
  await player.tap('Close');
  await player.lookAt('City');
  await expect(player.button('1211, City Hall')).toBeVisible();
  await expect(player.button('1207')).toBeVisible();
  await expect(page.getByRole('button', { name: '1208' })).toHaveCount(0);
});
