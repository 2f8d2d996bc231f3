// Ogre's screens keep to what is on the board, and ask before what undo cannot take back.
import { shownLink, test } from './guests';
import { expect, type Player } from './player';

const next = { type: 'next' };
const muster = (side: number, more = {}) => ({ type: 'muster', side, ...more });
const varnholm = { source: { scenario: 'the-lights-of-varnholm' } };

async function moveTo(player: Player, unit: string, hex: string, ...taps: string[]) {
  await player.tap(player.unit(unit), 'Move it');
  await player.field('Hex, if you use numbers').fill(hex);
  await player.tap(...taps, 'Move there');
}

test('on a shared device a hidden unit makes a real move', async ({ player }) => {
  const commands = [
    muster(1, { force: { heavy_tank: 2 } }),
    ...[...'abcdefgh'].map((group) => muster(1, { group })),
    next,
    { type: 'move', unit: 0, hex: 'G1-N 0909' },
    { type: 'end_turn' },
  ];
  await player.joinBattle({ source: { scenario: 'mark-o-polo' } }, commands);
  await moveTo(player, 'Hidden unit 13', 'G1-N 0908');
  await expect(player.news).toContainText('Hidden unit 13 is revealed: Heavy Tank.');
  await moveTo(player, 'Hidden unit 14', 'G1-N 2009', 'Swamp');
  await player.tap('Fire phase');
  await expect(player.news).toContainText(/Heavy Tank 14 (gets through|is stuck)/);
});

test('Amsterdam’s hexes are as the app has them, and a shot with no hex is warned', async ({
  player,
  page,
}) => {
  const rubble = { type: 'hex', hex: 'G2-N 1510', terrain: 'rubble', damaged: false, panic: false };
  const commands = [next, next, { type: 'correct', correction: rubble }];
  await player.joinBattle({ source: { scenario: 'assault-on-amsterdam' } }, commands);
  await player.visit(player.unit('Superheavy Tank 1'), 'Fire at terrain');
  await expect(page.getByRole('alert')).toContainText('scores nothing');
  await player.visit('G2-N 1511');
  await expect(page.getByRole('note')).toHaveText('G2-N 1511: town');
  await expect(page.getByRole('alert')).toHaveCount(0);
  await player.tap('G2-N 1510, rubble');
  await expect(page.getByRole('note')).toHaveText('G2-N 1510: rubble');
  await expect(player.button('Town')).toHaveCount(0);
  await player.field('Its hex, if you use numbers').fill('G2-N 0312');
  await expect(player.button('Forest')).toHaveAttribute('aria-pressed', 'true');

  await player.tap('Back', 'Cancel', 'Menu', 'The scenario', 'G2-N 1510, rubble');
  await player.visit('Town');
  await expect(player.news).toContainText('By hand: G2-N 1510 is town.');
});

test('the terrain picked for one target does not pass to the next', async ({ player, page }) => {
  await page.setViewportSize({ width: 1440, height: 900 });
  await player.joinBattle({ source: { scenario: 'hold-the-post' } }, [muster(1), next, next]);
  await player.tap(/^Main battery/, player.unit('Heavy Tank 2'), 'Town');
  await expect(page.getByRole('figure').first()).toContainText('4 against 6');
  await player.tap(player.unit('Heavy Tank 3'));
  await expect(page.getByRole('figure')).toContainText('4 against 3');
  await expect(player.button('Clear')).toHaveAttribute('aria-pressed', 'true');
});

test('a city’s set-up keeps its secrets and its mines, and an ambush names its hex', async ({
  player,
  page,
}) => {
  await player.joinBattle(varnholm, [muster(0)]);
  await player.visit('Buy');
  await expect(page.getByRole('note')).toContainText('look away');
  await player.tap('Take this force');
  await player.visit('Begin');
  await expect(player.sheet).toContainText('Garrison: 2 mines are not laid.');
  await player.tap('Cancel');
  await expect(player.news).not.toContainText('Column: move.');
  await player.tap('Begin', 'Go on without them', 'Ambush');
  await expect(player.sheet).toContainText('No enemy has moved');
  await player.tap('Close', player.unit('Heavy Tank 2'), '1210');

  // A ring of 24 links, and two roads of 8 that cross. Each hex draws its half of a link.
  const roads = await page.locator('.road').evaluateAll((all) => all.map((it) => it.getAttribute('d')));
  expect(roads.join('').match(/L/g)).toHaveLength(2 * 40);

  await player.visit('Ambush', player.button('1208', player.sheet));
  await player.tap('Heavy Tank 2 in 1208');
  await expect(player.news).toContainText('Partisans ambush Heavy Tank 2 in 1208');

  await player.visit(page.getByRole('button', { name: 'Score' }), 'End it here, and score it');
  await expect(page.getByRole('dialog', { name: 'End it here?' })).toContainText('every side’s secrets');
  await player.tap('Cancel', 'Concede for Column', 'Cancel');
  await expect(player.region('Result')).toHaveCount(0);
  await player.tap('End it here, and score it', 'End the battle');
  await expect(player.region('Result')).toBeVisible();
});

test('nine players have nine scores', async ({ player, page }) => {
  await player.joinBattle({ source: { scenario: 'salvage' }, variants: ['four_9'] });
  const scores = page.getByRole('button', { name: 'Score' }).locator('b');
  await expect(scores).toHaveCount(9);
  await expect(scores.last()).toBeInViewport({ ratio: 1 });
  await expect(player.button('Undo')).toBeInViewport({ ratio: 1 });
  await player.inspect();
});

test('a declaration that ends the battle, and a mark that gives a unit away, ask first', async ({
  player,
  page,
  scan,
}) => {
  const waves = ['scouts', 'assault', 'cleanup'].map((group) => muster(0, { group, force: {} }));
  const defence = ['guns', 'plywood', 'garrison'].map((group) => muster(1, { group }));
  await player.joinBattle({ source: { scenario: 'the-hidden-lab' } }, [...defence, ...waves, next]);
  await player.tap('Declare', 'Break off the attack');
  await expect(page.getByRole('dialog', { name: 'Break off the attack?' })).toContainText('ends the battle');
  await player.tap('Cancel', 'Close', 'Menu', 'Invite phones');

  const defender = await scan(await shownLink(player));
  await defender.tap('Defender', defender.button(/^Howitzer/).first(), 'Disabled');
  await expect(defender.page.getByRole('dialog', { name: 'Give it away?' })).toContainText('to every side');
  await defender.tap('Cancel');
  await expect(defender.news).not.toContainText('revealed');
  await defender.tap('Disabled', 'Mark it');
  await expect(defender.news).toContainText('is revealed: Howitzer.');
});

test('a scenario’s mark is set by hand', async ({ player }) => {
  await player.joinBattle(
    { source: { scenario: 'the-hidden-lab' } },
    ['guns', 'plywood', 'garrison'].map((group) => muster(1, { group })),
  );
  await player.lookAt('Defender');
  await player.tap(player.unit('Infantry 5'), 'Place it', player.toggle('Inside the lab'));
  await expect(player.news).toContainText('Infantry 5 is marked “Inside the lab”.');
});
