// A hall in which people scan the wrong card, lag, and change their minds.
import { inANewTab, test } from './guests';
import { expect, type Player } from './player';

const six = { source: { scenario: 'new-dover-for-six' } };
const [TASK_FORCE, MARINES, HARBOUR] = [0, 2, 4];
const [BM, R1] = [1, 3];

const act = (umpire: Player, command: object) => umpire.host.call({ type: 'act', battle: 1, command });
const draft = (order: object) => ({ type: 'team', team: MARINES, does: { type: 'draft', order } });
const supplied = [
  { type: 'next' },
  { type: 'pause' },
  { type: 'team', team: TASK_FORCE, does: { type: 'pass', to: MARINES, stock: { ap: 5, ammo: 3 } } },
];

async function lobby(umpire: Player, commands: object[] = []) {
  await umpire.host.call({ type: 'new_battle', seed: '7', ...six });
  const { invitation } = await umpire.host.call({ type: 'invite', battle: 1 });
  for (const command of commands) await act(umpire, command);
  await umpire.launch();
  const { cards } = await umpire.host.call({ type: 'table_cards', battle: 1 });
  return { wall: invitation.link.url as string, card: (team: number): string => cards[team].url };
}

test('a seat belongs to its link, and a wrong scan has a way back', async ({ player: umpire, scan }) => {
  const { wall, card } = await lobby(umpire);
  const phone = await scan(card(MARINES));
  await phone.tap(/^Commander/);
  await expect(phone.region('Stocks')).toContainText('Marines');
  const projector = await inANewTab(phone, wall);
  await projector.tap('Projector');
  await expect(projector.region('Political support')).toBeVisible();

  const second = await inANewTab(phone, card(TASK_FORCE));
  await second.tap(/^Commander/);
  for (const tab of [second, phone]) await expect(tab.field('Team').getByRole('option')).toHaveCount(2);
  await projector.page.reload();
  await expect(projector.region('Political support')).toBeVisible();

  for (const [link, why] of [
    [card(HARBOUR), 'another side'],
    [`${wall}x`, 'has been used'],
  ] as const) {
    await second.page.goto(phone.wifi.through(link));
    await expect(second.page.getByRole('alert')).toContainText(why);
    await second.tap(second.link('Back to your seat'));
    await expect(second.region('Stocks')).toBeVisible();
  }

  await umpire.tap('Sides, umpires and network');
  await expect(umpire.region('Seat: BLUE')).toContainText('1 phone in its teams');
  await expect(umpire.region('Seat: RED')).toContainText('Nobody');
  await umpire.joinBattle(six);
  await umpire.tap('Open the lobby');
  await expect(umpire.sheet).toContainText('unseats 2 devices and voids the printed table cards');
  await umpire.tap('Cancel', 'Menu', 'All battles', 'End it', 'Cancel');
  expect((await umpire.host.call({ type: 'invitation' })).invitation.guests).toHaveLength(2);
  await umpire.tap('End it', 'End the invitation');
  await expect(phone.page.getByRole('alert')).toContainText('the invitation has ended');
});

test('a phone keeps the seat that the first release stored', async ({ player: umpire, scan }) => {
  const phone = await scan((await lobby(umpire)).card(MARINES));
  await phone.tap(/^Commander/);
  await expect(phone.region('Stocks')).toBeVisible();
  await phone.page.evaluate(() => {
    const { device, passes } = JSON.parse(localStorage['adjutant.pass']);
    localStorage['adjutant.pass'] = JSON.stringify({ device, code: passes[0].code, token: passes[0].token });
  });
  await phone.page.reload();
  await expect(phone.region('Stocks')).toContainText('Marines');
});

test('a lagging Lock loses no draft, and a wrong field sends nothing', async ({ player: umpire, scan }) => {
  const phone = await scan((await lobby(umpire, supplied)).card(MARINES));
  await phone.tap(/^Commander/, 'Supply', 'Pass');
  await phone.field('Ammo').fill('1');
  await phone.field('AP').fill('70');
  await phone.visit(phone.button('Pass', phone.sheet));
  await expect(phone.sheet.getByRole('alert')).toHaveText('AP must be a whole number from 0 to 5.');
  await expect(phone.field('AP')).toBeFocused();
  await phone.field('AP').fill('2');
  await phone.tap(phone.button('Pass', phone.sheet));
  await expect(phone.region('Task Force Command')).toContainText('Sent 2 AP, 1 Ammo.');

  await phone.tap('Orders');
  phone.wifi.cut({ up: true });
  await act(umpire, draft({ type: 'move', unit: BM, hex: 'A4' }));
  await phone.button('Lock').click();
  phone.wifi.mend();
  await expect(phone.page.getByRole('alert')).toContainText('have changed since they were shown');
  await phone.tap('Lock');
  await expect(phone.region('Lock')).toContainText('Locked: BM lands at A4');

  // Its arrow starts at its berth, and not in the sea off A4.
  const map = phone.page.getByRole('group', { name: 'Map' });
  const tail = await map.locator('path.shaft').evaluate((shaft: SVGPathElement) => {
    const { x, y } = new DOMPoint().matrixTransform(shaft.getScreenCTM() ?? undefined);
    return { x, y };
  });
  const counter = await map
    .getByText('BM', { exact: true })
    .evaluate((it) => it.getBoundingClientRect().toJSON());
  expect(Math.abs(tail.x - counter.x - counter.width / 2)).toBeLessThan(2);
});

test('announcements, a retreat by the map, and the end', async ({ player: umpire, scan }) => {
  const { wall } = await lobby(umpire, [
    ...supplied,
    draft({ type: 'attack', unit: BM, target: R1, ammo: 3 }),
  ]);
  for (let time = 0; time < 2; time++) {
    await act(umpire, { type: 'announce', text: 'Tea' });
    await umpire.tap('Put away');
  }
  await umpire.visit('Announce');
  await umpire.tap(umpire.button('Take down: Tea').first());
  await umpire.tap('Take down: Tea', 'Close', 'Resolve the turn');
  await umpire.region('Preview').getByLabel('Result').selectOption({ label: 'Epic Win' });
  await expect(umpire.region('Preview')).toContainText('Your changes');
  await umpire.tap('Reopen orders');
  await expect(umpire.sheet).toContainText('The attack on R1 is: Epic Win.');
  await umpire.tap('Cancel', 'Publish');
  const retreat = await umpire.region('Choice').getByRole('button').last().innerText();
  const hex = retreat.slice(-2);
  await umpire.tap(new RegExp(`^${hex}`));
  await expect(umpire.region('Outcomes')).toContainText(`R1 retreats to ${hex}`);
  await umpire.tap('Stay');

  const projector = await scan(wall, 'television');
  await projector.tap('Projector');
  const top = () => projector.region('Outcomes').evaluate((it) => it.getBoundingClientRect().top);
  const before = await top();
  await act(umpire, { type: 'announce', text: 'Will the owner of the green van please move it. '.repeat(6) });
  await expect(projector.region('Announcement')).toBeInViewport({ ratio: 1 });
  await expect(projector.page.getByRole('group', { name: 'Map' })).toBeInViewport({ ratio: 1 });
  expect(await top()).toBe(before);
  await umpire.tap('Take down');
  await expect(projector.region('Announcement')).toBeHidden();

  await umpire.tap('Begin turn 2', 'Resolve the turn', 'Override');
  await umpire.sheet.getByRole('textbox', { name: 'RED support' }).fill('0');
  await umpire.field('Last turn').fill('1');
  await umpire.field('Last turn').blur();
  await expect(umpire.sheet.getByRole('alert')).toContainText('2 or more');
  await umpire.visit('Close', 'Menu', 'End the game and score it');
  await expect(umpire.sheet).toContainText('Turn 2 is not published, so its 1 change would be lost.');
  await umpire.tap('Publish, then end');
  await expect(umpire.region('Result')).toContainText('RED has lost all political support');
});

test('a page whose socket fails says what to try, and so does the invitation', async ({
  player: host,
  context,
}) => {
  await host.joinBattle({ source: { scenario: 'the-orchard' } });
  await host.tap('Menu', 'Invite phones');
  await host.visit(host.sheet.getByText('A phone cannot get in'));
  await expect(host.sheet.getByText('turn mobile data off')).toBeVisible();

  const iPhone = await context.newPage();
  await iPhone.routeWebSocket(/seat/, (socket) => socket.close());
  await iPhone.goto(await host.sheet.locator('code').innerText());
  await expect(iPhone.getByText('turn iCloud Private Relay off')).toBeVisible();
});
