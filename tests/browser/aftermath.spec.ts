// After the dice, the screen says what to do to the models.
import { test } from './guests';
import { expect, orchard, type Player } from './player';

const playCard = { type: 'play_card', card: 3 };
const shot = (firer: number, target: number) => ({ type: 'fire', firer, target, range: 2 });
const panel = (player: Player) => player.region('On the table');

test('it is the largest thing on the screen, and stays until the next move', async ({ player, page }) => {
  await player.joinBattle(orchard, [playCard]);
  await player.visit(player.unit('Able'), player.unit('1. Gruppe'), /^up to 8 in/, 'Fire');
  await expect(panel(player)).toContainText(/1\. Gruppe\s.*Lay down 4\./);
  await expect(panel(player).locator('.picked')).toHaveCount(4);
  const largest = await page.evaluate(() => {
    const size = (it: Element) => parseFloat(getComputedStyle(it).fontSize);
    const hasWords = (it: Element) =>
      [...it.childNodes].some((node) => node instanceof Text && node.data.trim());
    const words = [...document.querySelectorAll('main *')].filter(
      (it) => it.checkVisibility() && hasWords(it),
    );
    return words.reduce((a, b) => (size(b) > size(a) ? b : a)).textContent;
  });
  expect(largest).toBe('Lay down 4.');

  await page.reload();
  await player.lookAt('Airborne');
  await expect(panel(player)).toContainText('Lay down 4.');
  await player.tap('Undo');
  await expect(panel(player)).toContainText('Undone: put it back.');
  await player.tap('Redo');
  await expect(panel(player)).toContainText('Lay down 4.');
  await player.tap(player.unit('Baker'));
  await expect(panel(player)).toBeHidden();
});

test('with real dice it shows before the morale roll, and says when there is nothing to do', async ({
  player,
}) => {
  await player.joinBattle({ ...orchard, settings: { dice: 'totals' } }, [playCard, shot(0, 7)]);
  await player.choose('How many hits?', '5');
  await expect(panel(player)).toBeHidden();
  await player.choose('How many dead?', '2');
  await player.choose('How many wounded?', '1');
  await expect(panel(player)).toContainText('Take off 2. Lay down 1.');
  await player.tap(/pinned$/);
  await expect(panel(player)).toContainText('Take off 2. Lay down 1. Pinned.');
  await player.tap(player.unit('Baker'), player.unit('1. Gruppe'), /^up to 36 in/);
  await player.choose('How many hits?', '0');
  await expect(panel(player)).toHaveText('Leave the models as they are.');
});

test('the solo opponent’s next question does not hide its mine', async ({ player }) => {
  await player.joinBattle({ ...orchard, seed: '14', settings: { solo: [null, 'steady'] } });
  await player.visit('Play the 1', player.unit('Able'), 'To cover', 'End turn');
  await expect(player.region('Question')).toBeVisible();
  await expect(panel(player)).toContainText(/Landmine on Able.*Take off 4\. Lay down 1\. Pinned\./);
  for (const card of await panel(player).getByRole('article').all())
    await expect(card).toBeInViewport({ ratio: 1 });
});

test('a phone shows all that happened on another, even while it slept', async ({
  player: { host },
  scan,
}) => {
  const { id: battle } = await host.call({ type: 'new_battle', seed: '7', ...orchard });
  await host.call({ type: 'invite', battle });
  const { invitation } = await host.call({ type: 'add_guest', seat: { side: 1 } });
  const phone = await scan(invitation.guests[0].link.url);
  await expect(phone.button('Menu')).toBeVisible();
  const act = (command: object) => host.call({ type: 'act', battle, command });

  phone.wifi.cut();
  for (const command of [playCard, shot(0, 4)]) await act(command);
  // More than a page of the log.
  for (let points = 0; points < 25; points++)
    await act({ type: 'correct', correction: { type: 'bonus', side: 0, points } });
  await act(shot(1, 5));
  phone.wifi.mend();
  await expect(panel(phone)).toContainText(/2\. Gruppe.*Before that\s*1\. Gruppe.*Lay down 4\./);
  await phone.inspect();
});
