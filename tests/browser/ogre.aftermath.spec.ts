// After Ogre's dice, the screen says what to do to the models.
import { shownLink, test } from './guests';
import { expect, type Player } from './player';

const next = { type: 'next' };
const panel = (player: Player) => player.region('On the table');
const post = { source: { scenario: 'hold-the-post' }, settings: { dice: 'faces' } };

test('it is the largest thing on the screen, and stays until the next unit is picked', async ({
  player,
  page,
}) => {
  await player.joinBattle(post, [{ type: 'muster', side: 1 }, next, next]);
  await player.visit(/^Main battery/, player.unit('Heavy Tank 3'), '6: X');
  const largest = await page.evaluate(() => {
    const size = (it: Element) => parseFloat(getComputedStyle(it).fontSize);
    const words = [...document.querySelectorAll('main *')].filter((it) => it.checkVisibility());
    return words.reduce((a, b) => (size(b) > size(a) ? b : a)).textContent;
  });
  expect(largest).toBe('Take Heavy Tank 3 off.');
  await player.tap('Undo');
  await expect(panel(player)).toContainText('Undone: put it back.');
  await player.tap('End turn', 'Fire phase', player.unit('Missile Tank 5'));
  await expect(panel(player)).toBeHidden();
  await player.visit(/^Treads/, '5: X');
  await expect(panel(player)).toContainText('Cross off 3 treads: 42 left, move 3.');
  await player.tap(player.unit('Missile Tank 6'), /^Treads/, '1: NE');
  await expect(panel(player)).toHaveText('Leave the models as they are.');
});

test('all that Holidays’ towns hold is told, and kept on the scenario’s sheet', async ({ player }) => {
  await player.joinBattle({ source: { scenario: 'holidays' } }, [{ type: 'muster', side: 0 }, next, next]);
  await player.visit('Answer 12');
  const towns = [1, 3, 6, 7, 8, 9, 10, 11].map((town) => new RegExp(`Set out .* at town hex ${town}\\.`));
  await expect(panel(player).getByRole('article')).toHaveText(towns);
  await player.visit('Menu', 'The scenario');
  await expect(player.sheet).toContainText(/Town hex \d+: Infantry \d+\./);
});

test('with real dice the latest town is in sight above the next roll', async ({ player }) => {
  const commands = [{ type: 'muster', side: 0 }, next, next, { type: 'answer', value: 12 }];
  await player.joinBattle({ source: { scenario: 'holidays' }, settings: { dice: 'faces' } }, commands);
  await player.visit('2', '3', '4', '5', '6', '1', '2', '6');
  await expect(panel(player).getByText('Set out Infantry 12 (3 squads) at town hex 8.')).toBeInViewport({
    ratio: 1,
  });
  await expect(player.button('6')).toBeInViewport({ ratio: 1 });
});

test('a phone is told of all that another has done to its models', async ({ player: host, scan }) => {
  const id = await host.joinBattle(post, [{ type: 'muster', side: 1 }, next]);
  await host.tap('Menu', 'Invite phones');
  const defence = await scan(await shownLink(host));
  await defence.tap('Defence');
  const shot = (weapon: number, unit: number) => ({
    type: 'attack',
    attack: { guns: [{ unit: 0, weapon }], target: { type: 'unit', unit } },
    face: 4,
  });
  const commands = [
    { type: 'ram', unit: 0, target: 2 },
    { type: 'roll', result: { faces: [2] } },
    next,
    shot(2, 3),
  ];
  for (const command of commands) await host.host.call({ type: 'act', battle: id, command });
  await expect(panel(defence)).toContainText(
    /Take Heavy Tank 3 off\..*Before that.*Turn Heavy Tank 2 over: disabled\..*Cross off 2 treads: 43 left/s,
  );
  await defence.inspect();
});
