// What Ogre puts before everybody: the table screen, and paper.
import { shownLink, test } from './guests';
import { expect } from './player';
import { expectLegibleAcrossTheTable } from './television';

const text = `game = "ogre"
name = "Ambush at the ford"
sides = [
  { id = "blue", name = "Blue", units = [{ type = "mark_5" }, { type = "gev", count = 30 }] },
  { id = "red", name = "Red", units = [{ type = "howitzer" }, { type = "mark_1" }], camouflage = true, dummies = 1, mines = 1 },
]`;

test('the table screen reads from three metres, turns its pages, and keeps the secrets', async ({
  player: host,
  scan,
}) => {
  const battle = await host.joinBattle({ source: { file: { text } }, settings: { dice: 'faces' } }, [
    { type: 'lay_mine', side: 1, hex: '0707' },
    { type: 'next' },
    { type: 'next' },
  ]);
  await host.tap('Menu', 'Invite phones');
  const screen = await scan(await shownLink(host), 'television');
  await screen.page.clock.install();
  await screen.tap('Table screen');
  const ogre = screen.page.getByRole('article', { name: 'Mark I', exact: true });
  await expect(ogre).toContainText(/Move 3.*Treads\s*18\/18.*Main battery\s*1\/1/s);

  const { view } = await host.host.call({ type: 'view', battle });
  const unit = view.units.findIndex(({ name }: { name: string }) => name === 'Mark I');
  const attack = { guns: [{ unit: 0, weapon: 2 }], target: { type: 'unit', unit } };
  for (const command of [
    { type: 'attack', attack },
    { type: 'roll', result: { faces: [6] } },
  ])
    await host.host.call({ type: 'act', battle, command });
  await expect(ogre).toContainText(/Move 2.*Treads\s*12\/18/s);
  await expect(screen.page.getByRole('status').getByRole('article')).toContainText('Cross off 6 treads');
  await expect(screen.region('Red').getByText(/^Hidden unit/)).toHaveCount(2);
  expect(await screen.page.content()).not.toMatch(/Howitzer|Dummy|0707/);
  await expect(screen.page.getByRole('main').getByRole('button')).toHaveCount(0);
  await expectLegibleAcrossTheTable(screen);
  await screen.inspect();

  await screen.page.clock.pauseAt(Date.now() + 600_000);
  const last = screen.region('Blue').getByText('GEV 31');
  const seen = new Set<boolean>();
  for (let page = 0; page < 4; page++) {
    await screen.page.clock.runFor(8000);
    seen.add(
      await last.evaluate(
        (it) => it.getBoundingClientRect().bottom <= (it.closest('ul')?.getBoundingClientRect().bottom ?? 0),
      ),
    );
  }
  expect(seen.size).toBe(2);
});

test('record sheets and a reference print from a scenario and from its battle', async ({ player }) => {
  await player.launch();
  await player.tap(player.link(/Hold the Post/), 'Print');
  await player.inspect();
  expect(await player.download('Make the PDF')).toMatch(/^%PDF-.*\/Count 3\b/s);
  await player.tap('Close', 'Start the battle', 'Menu', 'Print', player.toggle(/^A reference/));
  expect(await player.download('Make the PDF')).toMatch(/^%PDF-.*\/Count 2\b/s);
});
