// The phone and the desktop are one app.
import { readFileSync } from 'node:fs';
import { expect, test } from './phone';

type App = { call: (request: object) => Promise<Record<string, never>> };

test('the same seed gives the same dice in every firefight', async ({ phone }) => {
  test.slow();
  await phone.launch();
  await phone.readyForOffline();
  const { scenarios } = await phone.call({ type: 'scenarios' });
  const play = async (app: App, scenario: string) => {
    const seed = '18446744073709551557';
    const { id: battle } = await app.call({ type: 'new_battle', source: { scenario }, seed });
    const act = (command: object) => app.call({ type: 'act', battle, command }).catch(String);
    for (let turn = 0; turn < 12; turn++) {
      const { view } = await app.call({ type: 'view', battle });
      const { options, units, hidden } = view as Record<string, never>;
      await act({ type: 'play_card', card: options.cards[0] });
      for (const firer of units.keys()) {
        const target = units.length - 1 - firer;
        await act({ type: 'fire', firer, target, range: 3 });
        // A blind has to be spotted first.
        if (hidden) await act({ type: 'spot', unit: firer, blind: target, range: 1 });
      }
      await act({ type: 'end_turn' });
    }
    const { text } = await app.call({ type: 'export_battle', battle });
    const records = JSON.parse(text).log.map((entry: { record: unknown }) => entry.record);
    return { records: JSON.stringify(records), ...(await app.call({ type: 'digest', battle })) };
  };
  for (const { id } of scenarios.filter((it: { game: string }) => it.game === 'firefight')) {
    const [here, there] = await Promise.all([play(phone, id), play(phone.desktop, id)]);
    expect(here.records).toContain('"faces":[');
    expect(here).toEqual(there);
  }
});

test('the same seed gives the same dice and the same hidden units in Ogre', async ({ phone }) => {
  const player = await phone.launch();
  await phone.readyForOffline();
  const play = async (app: App) => {
    const source = { scenario: 'the-lights-of-varnholm' };
    const { id: battle } = await app.call({ type: 'new_battle', source, seed: '18446744073709551557' });
    const fire = (unit: number) => ({
      type: 'attack',
      attack: { guns: [{ unit }], target: { type: 'unit', unit: 23 + unit } },
    });
    const opening = [
      { type: 'muster', side: 0 },
      { type: 'muster', side: 1 },
      { type: 'next' },
      { type: 'next' },
    ];
    for (const command of [...opening, ...[1, 2, 3, 4, 5, 6].map(fire)])
      await app.call({ type: 'act', battle, command });
    const { log } = await app.call({ type: 'view', battle, seat: 'umpire' });
    return {
      lines: JSON.stringify((log as { lines: unknown }[]).map(({ lines }) => lines)),
      ...(await app.call({ type: 'digest', battle })),
    };
  };
  const here = await play(phone);
  expect(here.lines).toContain('"face":');
  expect(here).toEqual(await play(phone.desktop));
  await phone.page.goto(`${phone.site.url}#/battle/1`);
  await expect(player.news).toContainText('Column: fire.');
});

test('battles, rosters with photos, and backups go both ways as files', async ({ phone }) => {
  const player = await phone.launch();
  await phone.readyForOffline();
  const { desktop, page } = phone;
  const sample = (name: string) => ({ base64: readFileSync(`tests/formats/2/${name}`, 'base64') });
  await desktop.call({ type: 'import_battle', file: sample('battle.json') });
  await desktop.call({ type: 'import_roster', file: sample('roster.json') });

  const exports = [
    { type: 'export_battle', battle: 1 },
    { type: 'export_roster', roster: 1, format: 'json' },
  ];
  const [battle, roster] = await Promise.all(exports.map((request) => desktop.call(request)));
  expect(JSON.parse(roster.text).photos).not.toEqual({});
  await phone.call({ type: 'import_battle', file: { text: battle.text } });
  await phone.call({ type: 'import_roster', file: { text: roster.text } });
  expect(await phone.call({ type: 'digest', battle: 1 })).toEqual(
    await desktop.call({ type: 'digest', battle: 1 }),
  );
  expect(await phone.call(exports[1])).toEqual(roster);

  const picture = { base64: (await page.screenshot()).toString('base64') };
  expect(await phone.call({ type: 'add_photo', file: picture })).toHaveProperty(
    'base64',
    expect.stringMatching(/^\/9j/),
  );

  await page.getByLabel('Restore a backup').setInputFiles('tests/formats/1/adjutant.db');
  const notice = await page.getByText(/^That was a backup. Restored: \d+ battle/).innerText();
  const restored = notice.replace('That was a backup. ', '');
  const [download] = await Promise.all([page.waitForEvent('download'), player.tap('Back up everything')]);
  const base64 = readFileSync(await download.path(), 'base64');
  expect(await desktop.call({ type: 'restore', file: { base64 } })).toHaveProperty('text', restored);
  await desktop.call({ type: 'new_battle', source: { scenario: 'the-orchard' } });
  const backup = await desktop.call({ type: 'backup' });
  expect(await phone.call({ type: 'restore', file: { base64: backup.base64 } })).toMatchObject({
    battles: 1,
    rosters: 0,
  });
});
