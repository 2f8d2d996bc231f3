// A scenario's dice, its questions and its new units, through the screens.
import { test } from './guests';
import { expect, orchard } from './player';

const text = `
game = "firefight"
name = "Souk"
rules.specials = "off"
templates.gunmen = { name = "Gunmen", figures = [{ leader = true }, { count = 3 }] }
places = { souk.name = "The souk", gate.name = "The gate" }
sides = [
  { id = "blue", name = "Blue", units = [{ name = "Able", figures = [{ count = 4 }] }] },
  { id = "red", name = "Red", units = [{ name = "Lookout", figures = [{ count = 2 }] }] },
]
[[events]]
name = "More gunmen"
when = "1"
repeat = "round"
side = "red"
effects = [
  { ask = "Is the road still open?" },
  { raise = { template = "gunmen", side = "red", size = "2D3", at = ["souk", "gate"] } },
]`;

test('an event asks, takes real dice, and brings on a unit that an undo takes away', async ({
  player,
  page,
}) => {
  await player.joinBattle({ source: { file: { text } }, settings: { dice: 'totals' } });
  await expect(player.region('Question')).toContainText('Is the road still open?');
  await player.inspect();
  await player.visit('Yes');
  await expect(player.region('Roll')).toContainText('2: The gate');
  await player.choose('The face', '2');
  await page.reload();
  await player.choose('What is their total?', '5');
  await expect(player.region('On the table')).toContainText('Put 5 figures at the gate.');
  await player.lookAt('Red');
  await player.visit(player.unit('Gunmen'));
  await page.keyboard.press('Escape');

  await player.tap('Undo');
  await expect(player.region('Roll')).toContainText('More gunmen: figures');
  await player.choose('What is their total?', '2');
  await expect(player.region('On the table')).toContainText('Put 2 figures at the gate.');
});

test('on a shared device a side turns over what a secret table brought it', async ({ player, page }) => {
  const orders = `\neffects = [{ roll = "t" }]\n[tables.t]\nname = "Orders"\nsecret = true\nrows = [{ text = "Hold the gate" }]`;
  await player.joinBattle({ source: { file: { text: text.replace(/\neffects = .*/s, orders) } } });
  await expect(player.region('On the table')).toContainText('A secret result.');
  await player.tap('Menu', 'Secret results');
  await expect(page.getByText('Hold the gate')).toBeHidden();
  await player.visit('Red only');
  await expect(player.sheet).toContainText('Hold the gate');
});

test('a player adds a unit in mid-battle, and hands it over', async ({ player }) => {
  await player.joinBattle(orchard);
  await player.visit('Menu', 'Add a unit');
  await player.field('Name').fill('Cooks');
  await player.tap('Figures: less', 'Add the unit');
  await expect(player.news).toContainText('Cooks are added by hand, with 7 figures.');
  await player.tap(player.unit('Cooks'));
  await player.field('Hand it over').selectOption({ index: 1 });
  await expect(player.news).toContainText('Cooks go over to');
});

test('the start screen ticks a variant that the API leaves off', async ({ player }) => {
  await player.launch();
  await player.tap(player.link(/The Cider Orchard/));
  await expect(player.toggle(/The flare lights its target/)).toBeChecked();
  await player.tap('Start the battle');
  await expect(player.button('Markers on the table')).toBeVisible();
  await player.joinBattle(orchard);
  await expect(player.button('Markers on the table')).toBeHidden();
});
