// A host, players on their own phones, and a table screen.
import { shownLink, test, type Guest } from './guests';
import { expect, orchard, tenASide, type Player } from './player';
import { expectLegibleAcrossTheTable } from './television';

const cutOff = (guest: Player) => guest.page.getByText('Cut off from the host');
const question = (player: Player) => player.region('A question');

const only = (card: string) => {
  const deck = ['initiative', 'confusion', 'steady_aim', 'distraction', 'landmine', 'double_move', 'ambush'];
  return deck.map((id) => `cards.${id}.copies = ${Number(id === card)}\n`).join('');
};
const duel = {
  source: {
    file: {
      text: `game = "firefight"\nname = "Duel"\nrules.victory = { last_round = 2, break_percent = 100 }\n${only('ambush')}
        sides = [
          { id = "blue", name = "Blue", units = [{ name = "Able", figures = [{ count = 8 }] }, { name = "Baker", figures = [{ count = 8 }] }] },
          { id = "red", name = "Red", units = [{ name = "Yankee", figures = [{ count = 8 }] }, { name = "Zulu", figures = [{ count = 8 }] }] },
        ]`,
    },
  },
};

async function invite(host: Player, battle: object) {
  await host.joinBattle(battle);
  await host.tap('Menu', 'Invite phones');
  return shownLink(host);
}

async function seated(guest: Guest, seat: string) {
  expect(await guest.tapsFor(() => guest.tap(seat))).toBe(1);
  await expect(guest.button(seat === 'Table screen' ? 'Leave this seat' : 'Menu')).toBeVisible();
  return guest;
}

test('two phones and a table screen play a battle through a dropped connection and a killed host', async ({
  player: host,
  scan,
}) => {
  const link = await invite(host, duel);
  const blue = await seated(await scan(link), 'Blue');
  const red = await seated(await scan(link), 'Red');
  const screen = await seated(await scan(link, 'television'), 'Table screen');
  const shown = screen.page.getByRole('main');
  expect(await blue.page.evaluate(() => isSecureContext)).toBe(false);
  await expect(host.sheet.getByText('connected')).toHaveCount(3);
  await host.tap('Close');

  await expect(red.region('Your move')).toContainText('Waiting for Blue.');
  await expect(red.button('Play the 2')).toBeDisabled();
  await blue.tap('Play the 2');
  const taps = await blue.tapsFor(() =>
    blue.tap(blue.unit('Able'), blue.unit('Yankee'), /^up to 36 in/, 'Fire'),
  );
  expect(taps).toBe(4);
  for (const device of [red.news, host.news, shown])
    await expect(device).toContainText('Able fires at Yankee');

  await blue.tap('Special', 'Arm in secret');
  await blue.tap('Log');
  await expect(blue.sheet).toContainText('Blue arms Ambush');
  await blue.tap('Close');
  // The phone lies face up on the table.
  await expect(blue.page.getByRole('main')).not.toContainText('Ambush');
  await host.tap('Special', /only/);
  await expect(host.sheet).toContainText('on its own phone');
  await host.tap('Close');

  // The tap reaches the host, and the answer is lost.
  blue.wifi.cut({ up: true });
  await blue.tap('End turn');
  await expect(red.news).toContainText('Red: play a card.');
  for (const device of [red.page.locator('body'), shown]) await expect(device).not.toContainText('Blue arms');
  blue.wifi.cut();
  await expect(cutOff(blue)).toBeVisible();
  await expect(blue.news).toContainText('Blue: 1 activation left.');
  await expect(blue.button('End turn')).toHaveAttribute('aria-busy', 'true');
  await blue.tap('Undo');
  await expect(blue.page.getByRole('alert')).toContainText('Not sent');
  await red.tap('Play the 1');
  const back = blue.tapsFor(async () => {
    blue.wifi.mend();
    await expect(blue.news).toContainText('Ambush! Blue: choose a unit to fire.');
  });
  expect(await back).toBe(0);
  await expect(cutOff(blue)).toBeHidden();
  await blue.tap('Hold fire');
  await expect(shown).toContainText('Red: activate up to 1 unit.');

  await host.host.kill();
  for (const device of [blue, red, screen, host]) await expect(cutOff(device)).toBeVisible();
  await host.host.start();
  for (const device of [blue, red, screen, host]) await expect(cutOff(device)).toBeHidden();
  await red.tap(red.unit('Zulu'), 'Move', 'End turn');
  await blue.page.reload();
  await blue.tap('Play the 1', 'End turn');
  await red.tap('Play the 2', 'End turn');
  for (const device of [blue.news, red.news, host.news, shown])
    await expect(device).toContainText(/wins|draw/i);
  const { entries } = await host.host.call({ type: 'log', battle: 1 });
  expect(JSON.stringify(entries).match(/Blue plays the 2|Red plays the 1|Able fires/g)).toHaveLength(3);
});

test('an undo across a roll asks the other side', async ({ player: host, scan }) => {
  const link = await invite(host, orchard);
  await host.field('This device plays').selectOption('Grenadiers');
  await host.tap('Close');
  const phone = await scan(link);
  await expect(phone.button('Grenadiers: taken')).toBeDisabled();
  await phone.inspect();
  await phone.tap('Airborne', 'Play the 3', 'Undo', 'Play the 2');
  await phone.tap(phone.unit('Baker'), phone.unit('Sentries'), /^up to 28 in/, 'Fire');
  await expect(host.news).toContainText('1 activation left');
  await expect(host.button('Interrupt')).toHaveCount(0);

  await phone.tap('Undo');
  await expect(question(host)).toContainText(
    'Airborne asks to undo “Baker fires at Sentries (28 in)”, across a roll.',
  );
  await host.inspect();
  await host.tap('Refuse');
  await expect(question(phone)).toContainText('The answer is no.');
  await phone.visit('OK');
  await host.tap('Menu');
  await phone.tap('Undo');
  await expect(host.sheet).toContainText('A side is asking to undo');
  await host.tap('Close', 'Allow');
  await expect(host.page.getByText('Close this to answer')).toBeHidden();
  await expect(phone.news).toContainText('activate up to 2 units');
  await expect(question(phone)).toBeHidden();
});

test('a roll is entered by its own side, and a pad that another device brings up waits a moment', async ({
  player: host,
  scan,
}) => {
  const link = await invite(host, { ...duel, settings: { dice: 'totals' } });
  const blue = await seated(await scan(link), 'Blue');
  const red = await seated(await scan(link), 'Red');
  await host.tap('Close');
  await red.lookAt('Blue');
  await blue.tap('Play the 2');
  await expect(red.news).toContainText('Blue plays the 2');
  await expect(red.unit('Able')).toBeVisible();

  await host.page.clock.install();
  await host.page.clock.pauseAt(Date.now() + 60_000);
  await blue.tap(blue.unit('Able'), blue.unit('Yankee'), /^up to 20 in/);
  const paused = (device: Player) => device.region('Roll').locator('[inert]');
  await expect(paused(host)).toContainText('App rolls');
  await expect(blue.button('App rolls')).toHaveCount(1);
  expect(await paused(blue).count()).toBe(0);
  await host.page.clock.resume();
  await expect(paused(host)).toHaveCount(0);

  await expect(red.region('Roll')).toContainText('Waiting for Blue to roll.');
  await expect(red.button('App rolls')).toHaveCount(0);
  await red.inspect();
  await red.tap('Enter it for Blue', red.button('0', red.region('Roll')));
  await expect(blue.news).toContainText('1 activation left');

  await blue.tap('Undo');
  await expect(question(blue)).toContainText('Waiting for an answer');
  await host.tap('End turn');
  await expect(blue.page.getByText('Play went on, so nothing was undone.')).toBeVisible();
});

test('a secret roll stays on its phone, and no seat is lost by one tap', async ({ player: host, scan }) => {
  const link = await invite(host, { ...orchard, rules: { specials: 'table' }, settings: { dice: 'faces' } });
  const phone = await seated(await scan(link), 'Airborne');
  await host.tap('Close');
  await expect(phone.region('Roll')).toContainText('in secret');
  await expect(host.region('Your move')).toContainText('Waiting for Airborne.');

  await host.joinBattle(duel);
  await host.tap('Menu', 'Invite phones');
  await expect(host.page.getByText('to “The Cider Orchard” unseats 1 device')).toBeVisible();
  await phone.tap('Menu', 'Leave this seat', 'Leave');
  await expect(phone.page.getByRole('alert')).toContainText('You have left your seat.');
  await host.tap('Invite here instead');
  expect(await shownLink(host)).not.toBe(link);
});

test('the host shares, hands over and frees seats, and the battle comes back to one device', async ({
  player: host,
  scan,
}) => {
  const link = await invite(host, orchard);
  const seat = host.region('Seat: Airborne');
  const first = await seated(await scan(link), 'Airborne');
  await host.visit('Add a phone to Airborne');
  const second = await scan(await shownLink(host, 'Airborne'));
  await second.tap('Play the 2');
  await expect(first.news).toContainText('activate up to 2 units');
  await expect(seat.getByText('connected')).toHaveCount(2);

  await second.page.goto('about:blank');
  await expect(seat.getByText('away')).toHaveCount(1);
  await host.tap(host.button('Free', seat).last(), 'Free the seat');
  await host.tap(host.button('Hand over', seat), 'Hand the seat over');
  await expect(first.page.getByRole('alert')).toContainText('This seat has been freed');
  await first.visit('Look for a seat');
  await expect(first.button('Airborne: taken')).toBeDisabled();
  const third = await scan(await shownLink(host, 'Airborne'));
  await third.tap('End turn');

  await host.tap('Add a phone to Umpire');
  const umpire = await scan(await shownLink(host, 'Umpire'));
  await umpire.tap('Interrupt');
  await expect(umpire.sheet.getByRole('article')).toBeVisible();

  const asked = host.page.getByRole('dialog', { name: /\?$/ });
  await host.field('This device plays').selectOption('Umpire');
  await expect(asked).toContainText('every side’s secrets');
  await host.tap('Cancel', 'End the invitation');
  await expect(host.field('This device plays')).toHaveValue('shared');
  await expect(asked).toContainText('unseats 2 devices');
  await host.tap(host.button('End the invitation', asked));
  for (const guest of [third, umpire])
    await expect(guest.page.getByRole('alert')).toContainText('the invitation has ended');
  await expect(() => expect(fetch(link)).rejects.toThrow()).toPass();
  await host.tap('Play the 1', 'Interrupt', /only/);
  await expect(host.sheet.getByRole('article')).toBeVisible();
});

test('the table screen fits ten squads a side in type that reads from three metres', async ({
  player: host,
  scan,
}) => {
  const screen = await seated(await scan(await invite(host, tenASide), 'television'), 'Table screen');
  await host.tap('Close', 'Play the 2', host.unit('Alpha'), host.unit('Red 1'), /^up to 20 in/, 'Fire');
  await expect(screen.page.getByRole('main')).toContainText('Alpha fires at Red 1');
  await screen.inspect();
  for (const unit of ['Juliett', 'Red 10'])
    await expect(screen.page.getByText(unit, { exact: true })).toBeInViewport({ ratio: 1 });
  await expectLegibleAcrossTheTable(screen);
});
