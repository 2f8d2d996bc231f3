// The pictures of Ogre and of a hall. Each follows the example on its page of the manual.
import { test } from '../browser/guests';
import { laptop, snap } from './camera';

test('ogre', async ({ player, page }) => {
  await player.launch();
  await player.tap(player.link('Hold the Post'), 'Start the battle', 'Buy');
  await player.tap('Take this force', 'Begin', 'Fire phase');
  await snap(player, 'ogre');
  const missile = page.getByRole('article', { name: 'Mark III' }).getByRole('button', { name: 'Missile' });
  await player.tap(missile, player.unit('Heavy Tank 2'));
  await snap(player, 'ogre-attack');
  await player.tap('Fire');
  await snap(player, 'ogre-result');
});

test('an ogre scenario', async ({ player }) => {
  await player.launch();
  await player.tap(player.link('Luck of the Draw'));
  await snap(player, 'ogre-briefing');
  await player.tap('Start the battle', 'Begin', player.unit('GEV 5'));
  await snap(player, 'ogre-declare');
});

test.describe('on a laptop', () => {
  test.use(laptop);

  test('a hall', async ({ player: umpire, scan }) => {
    await umpire.launch();
    await umpire.tap(umpire.link(/The New Dover Patrol/), 'Umpire this game', 'Open the lobby');
    const marines = await scan(await umpire.region('Marine Battlegroup').locator('code').innerText());
    await marines.tap(/^Commander/);
    await umpire.tap('Begin turn 1', 'Call for orders', 'Pause');
    await marines.tap(/^A1/, /^D5/);
    await snap(marines, 'hall-order');
    await marines.tap('Draft it');
    await snap(umpire, 'hall');
  });
});
