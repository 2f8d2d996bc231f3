// Ogre with a phone for each side, and real dice so that the outcomes are the test's own.
import { shownLink, test, type Guest } from './guests';
import { expect, type Player } from './player';

const part = (player: Player, name: string) =>
  player.page.getByRole('article', { name: 'Mark III' }).getByRole('button', { name });

async function sit(host: Player, scan: (link: string) => Promise<Guest>, scenario: string, sides: string[]) {
  await host.joinBattle({ source: { scenario }, settings: { dice: 'faces' } });
  await host.tap('Menu', 'Invite phones');
  const link = await shownLink(host);
  const phones = [await scan(link), await scan(link)];
  for (const [at, phone] of phones.entries()) await phone.tap(sides[at]);
  return phones;
}

test('a Mark III takes a defended command post, and is brought down', async ({ player: host, scan }) => {
  const [ogre, defence] = await sit(host, scan, 'hold-the-post', ['Ogre', 'Defence']);
  await defence.told('Defence has', 'Buy', 'Take this force');
  await defence.told('Defence is ready.', 'Ready');
  await ogre.told('Ogre: move.', 'Ready');
  await expect(defence.button('Fire phase')).toBeHidden();
  await ogre.told('One die', ogre.button(/^Mark III/), 'Ram whom?', ogre.unit('Heavy Tank 2'), 'Ram');
  await ogre.told('Heavy Tank 2 is disabled. Mark III loses 2 treads: 43 left.', '2: D');
  await ogre.told('Ogre: fire.', 'Fire phase');
  await ogre.told('Command Post 1 is destroyed.', part(ogre, 'Missile'), ogre.unit('Command Post 1'), 'Fire');
  await ogre.told('Defence: move.', 'End turn');

  const fire = (news: string, firer: string, at: string, face = '6: X') =>
    defence.told(news, defence.unit(firer), part(defence, at), face);
  await defence.told('Defence: fire.', 'Fire phase');
  await fire('loses 1 missile: 0 left', 'Missile Tank 5', 'Missile');
  await fire('loses 1 main battery: 0 left', 'Missile Tank 6', 'Main battery');
  for (const [at, firer] of ['Missile Tank 7', 'GEV 9', 'GEV 10', 'GEV 11'].entries())
    await fire(`secondary: ${3 - at} left`, firer, 'Secondary');
  await fire('37 left', 'Howitzer 8', 'Treads');
  await fire('no effect', 'Heavy Tank 3', 'Treads', '4: NE');
  await expect(part(ogre, 'Treads')).toContainText('37 of 45');

  let treads = 37;
  for (const turn of [2, 3]) {
    await defence.told('Ogre: move.', 'End turn');
    await ogre.told(`Turn ${turn}: Defence`, 'End turn');
    await defence.told('Defence: fire.', 'Fire phase');
    for (const firer of ['GEV 9', 'GEV 10', 'GEV 11', 'GEV 12'])
      await fire('antipersonnel', firer, 'Antipersonnel');
    const guns = {
      'Howitzer 8': 6,
      'Heavy Tank 3': 4,
      'Heavy Tank 4': 4,
      'Missile Tank 5': 3,
      'Missile Tank 6': 3,
    };
    for (const [firer, attack] of Object.entries(guns)) {
      if (treads === 0) break;
      treads = Math.max(0, treads - attack);
      await fire(`: ${treads} left`, firer, 'Treads');
    }
  }
  for (const phone of [ogre, defence])
    await expect(phone.region('Result')).toContainText('Marginal Ogre victory');
  await defence.visit('The score');
  await expect(defence.sheet).toContainText(/Mark III\s*100/);
});

test('a city turn has an ambush and panic, and the column learns no secret', async ({
  player: host,
  scan,
}) => {
  const [column, garrison] = await sit(host, scan, 'the-lights-of-varnholm', ['Column', 'Garrison']);
  await expect(column.region('Roll')).toContainText('Waiting for Garrison to roll.');
  await garrison.told('draws its Partisan Cells', '2', '5', '4');
  await garrison.told('16 hidden units', 'Buy', 'Take this force');
  await garrison.visit('Secrets');
  await expect(garrison.field('Partisan Cells')).toHaveValue('6');
  const tank = await garrison.sheet
    .getByRole('listitem')
    .filter({ hasText: 'Heavy Tank' })
    .first()
    .locator('b')
    .innerText();
  await garrison.tap('Close');
  await garrison.lookAt('Garrison');
  await garrison.told(`Hidden unit ${tank} is placed in 1210`, garrison.unit(`Heavy Tank ${tank}`), '1210');
  await column.told('Column has', 'Buy', 'Take this force');
  await garrison.told('Garrison is ready.', 'Ready', 'Go on without them');
  await column.told('Column: move.', 'Ready');
  await column.lookAt('Garrison');
  await expect(column.region('Garrison')).not.toContainText(/Tank|Dummy|Infantry/);

  await column.lookAt('Column');
  await column.told('GEV 13 moves to 1208', column.unit('GEV 13'), '1208');
  await garrison.visit('Ambush', 'Cells to try: more', 'Cells to try: more');
  await garrison.told('2 of 3 fight. GEV 13 must stop.', 'GEV 13 in 1208', '2', '4', '5');
  await garrison.told('GEV 13 is destroyed.', '2: X');

  await column.told('Column: fire.', 'Fire phase');
  await column.lookAt('Column');
  await column.tap(column.unit('Mobile Howitzer 12'));
  await column.lookAt('City');
  await column.told('is revealed: Heavy Tank', `1210, Hidden unit ${tank}`, 'Fire');
  await column.visit('1: NE');
  await column.told(`Panic in 1210. Garrison’s Heavy Tank ${tank} is disabled by the panic.`, '5: D');
  await column.told('City Hall can calm a hex', 'End turn');

  await garrison.inspect();
  await garrison.told('It recovers on 3 or more.', /^1210, damaged, in panic/);
  await garrison.told(`Heavy Tank ${tank} recovers.`, '3');
  await column.tap('Log');
  await expect(column.sheet).not.toContainText('You have');
});

test('Mark-O Polo keeps each phone’s secrets until the end', async ({ player: host, scan }) => {
  const [ogre, defender] = await sit(host, scan, 'mark-o-polo', ['Ogre', 'Defender']);
  const gun = (phone: Player, name: string) =>
    phone.page.getByRole('article', { name: 'Mark V' }).getByRole('button', { name });
  await ogre.told('56 left', '4');
  await ogre.visit('Secrets');
  const target = /Your target: (.*)\./.exec(await ogre.sheet.innerText())?.[1] ?? '';
  await ogre.tap('Close');

  await defender.told('Defender has 7 hidden units', 'Buy', 'Take this force');
  await defender.visit('Take the suggested 8 groups', 'Secrets');
  await expect(defender.sheet).not.toContainText('Your target');
  const row = defender.sheet.getByRole('listitem').filter({ hasText: target });
  const site = await row.locator('b').innerText();
  await defender.field(`Site of ${site}`).selectOption('G1-N 1608');
  for (const hex of ['1609', '0301', '0302', '0303', '0304', '0306']) {
    await defender.field('Their hex').fill(`G1-N ${hex}`);
    await defender.tap('Put them there');
    await expect(defender.sheet).toContainText(`in G1-N ${hex}`);
  }
  await defender.told('Defender is ready.', 'Close', 'Ready');
  await ogre.told('Ogre: move.', 'Ready');
  await ogre.lookAt('Defender');
  await expect(ogre.region('Defender')).not.toContainText(/Tank|GEV|Infantry|Admin|Laser/);

  for (let turn = 1; turn < 5; turn++) {
    await ogre.told('Defender: move.', 'End turn');
    await defender.told(`Turn ${turn + 1}: Ogre`, 'End turn');
  }
  await ogre.told('Turn 5: Defender', 'End turn');
  await defender.told('at G2-N 0104', '3', '4');
  await expect(ogre.button(/Reserve groups to come\s*7/)).toBeVisible();
  await expect(ogre.news).not.toContainText('Drawn');
  await defender.told('Ogre: move.', 'End turn');

  await ogre.lookAt('Ogre');
  await ogre.tap(ogre.button(/^Mark V/), 'Move it');
  await ogre.field('Hex, if you use numbers').fill('G1-N 1610');
  await ogre.told(`Site ${site} is revealed: ${target}.`, 'Move there');
  await expect(ogre.news).toContainText('3 squads of Infantry in G1-N 1609');
  await ogre.told('Ogre: fire.', 'Fire phase');
  const missiles = Array.from({ length: 6 }, () => gun(ogre, 'Missile'));
  await ogre.tap(missiles[0]);
  await ogre.lookAt('Ogre');
  await ogre.tap(...missiles.slice(1));
  await ogre.lookAt('Defender');
  await ogre.told('is destroyed.', ogre.unit(target), 'Fire');
  await ogre.told('Turn 6: Defender', 'End turn');
  await defender.told('Ogre: move.', '1', 'End turn');
  await ogre.tap(ogre.button(/^Mark V/), 'Move it', 'Escape by the south edge');

  for (const phone of [ogre, defender])
    await expect(phone.region('Result')).toContainText('Complete Ogre victory');
  await defender.visit('The score');
  await expect(defender.sheet).toContainText(`Your target: ${target}`);
  await ogre.tap('The score');
  await expect(ogre.sheet).toContainText(/Reserve [A-H]: .*: .*GEV/);
});
