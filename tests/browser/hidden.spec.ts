// Blinds on one device, and on a side's own phone.
import { shownLink, test } from './guests';
import { expect, type Player } from './player';

const text = `game = "firefight"
name = "Ambush"
rules.specials = "off"
buildings = [{ name = "Mill", size = "6 x 4 in", material = "wood" }]
[[sides]]
id = "blue"
name = "Blue"
units = [{ name = "Able", figures = [{ count = 6 }] }, { name = "Baker", figures = [{ count = 6 }] }]
[[sides]]
id = "red"
name = "Red"
dummies = 1
units = [
  { name = "Gunmen", hidden = true, inside = "Mill", figures = [{ leader = true }, { count = 3 }] },
  { name = "Relief", hidden = true, reserve = true, figures = [{ count = 5 }] },
]`;
const ambush = { source: { file: { text } }, settings: { dice: 'totals' }, seed: '1' };

/** The names of the blinds that are the Gunmen and the dummy. */
async function blinds({ host }: Player) {
  const { view } = await host.call({ type: 'view', battle: 1, seat: { side: 1 } });
  return view.units[2].name === 'Gunmen' ? ['Blind 1', 'Blind 2'] : ['Blind 2', 'Blind 1'];
}

test('one device shows a side its blinds only while it asks, and asks before a reveal is undone', async ({
  player,
  page,
}) => {
  await player.joinBattle(ambush);
  const [gunmen = '', dummy = ''] = await blinds(player);
  await expect(player.region('On the table')).toContainText('Put out blinds 1–2.');
  await player.tap('Menu', 'Hidden units');
  await expect(page.locator('body')).not.toContainText('Gunmen');
  await player.tap(/^Red only/);
  await expect(page.getByRole('group', { name: gunmen })).toContainText('Gunmen');
  await expect(page.getByRole('group', { name: dummy })).toContainText('Dummy');
  await player.inspect();
  await player.tap('Put it away');
  await expect(page.locator('body')).not.toContainText(/Gunmen|Dummy|Relief/);

  await player.tap('Play the 2', player.unit('Able'), player.unit(dummy));
  await player.inspect();
  await player.tap(/^up to 12 in/, /^spotted/i);
  await expect(player.region('On the table')).toContainText('A dummy: take it off.');
  await player.tap('Undo', 'Cancel');
  await expect(player.unit(dummy)).toHaveCount(0);
  await player.tap('Undo', player.button('Undo', player.sheet), /^nothing seen/i, 'End turn');

  await player.tap('Play the 2', player.unit(gunmen), 'Reveal', player.unit('Able'), /^up to 16 in/);
  await expect(page.locator('main')).toContainText('From hiding');
});

test('the briefing counts a side’s blinds, and lists its models only while it asks', async ({
  player,
  page,
}) => {
  await player.host.call({ type: 'import_scenario', file: { text } });
  await player.launch();
  await player.tap(player.link(/Ambush/));
  await expect(player.region('Red')).toContainText('2 blinds');
  await expect(page.locator('body')).not.toContainText('Gunmen');
  await player.tap(/^Red only/);
  await expect(player.sheet).toContainText('Gunmen, 4 figures.');
});

test('a side’s own phone shows what it hides, and fires from hiding in the usual taps', async ({
  player: host,
  scan,
}) => {
  const turns = [{ type: 'play_card', card: 1 }, { type: 'end_turn' }, { type: 'play_card', card: 2 }];
  await host.joinBattle(ambush, turns);
  await host.tap('Menu', 'Invite phones');
  const red = await scan(await shownLink(host));
  await red.tap('Red');
  await expect(red.unit('Gunmen')).toContainText('Hidden');
  await red.tap('Menu', 'Hidden units', 'Bring on');
  await expect(red.unit('Relief')).toContainText('Hidden');
  await expect(host.unit('Blind 3')).toHaveCount(1);
  await expect(host.page.locator('body')).not.toContainText(/Gunmen|Relief/);
  await red.inspect();
  await red.tap(red.unit('Gunmen'), red.unit('Able'), /^up to 16 in/);
  await expect(host.news).toContainText('comes out of hiding in Mill: Gunmen, 4 figures.');
});
