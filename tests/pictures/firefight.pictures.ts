// The pictures of a firefight being played. Each follows the example on its page of the manual.
import { present } from '../../ui/src/parts/present';
import { shownLink, test } from '../browser/guests';
import { tapMap } from '../browser/mapTable';
import { expect, orchard, type Player } from '../browser/player';
import { tablePhoto } from '../browser/tablePhoto';
import { bundled, card, laptop, scrollTo, snap } from './camera';

const place = (unit: number, at: number[]) => ({ type: 'map', does: { type: 'place', unit, at } });

/** The Cider Orchard, with the two sides in sight of each other. */
const closing = [
  [6, 7.4],
  [9.5, 9],
  [3.4, 9.3],
  [1.2, 10.8],
  [5.9, 3.6],
  [8.7, 2.5],
  [11.2, 3.8],
  [2.4, 2.4],
].map((at, unit) => place(unit, at));

/** With the app in command of both sides. */
async function playOut({ host }: Player, battle: number) {
  for (let over = false; !over;) {
    const command = { type: 'solo', does: { type: 'go' } };
    over = Boolean((await host.call({ type: 'act', battle, command })).view.result);
  }
}

test('home and the coach', async ({ player }) => {
  await player.launch();
  await snap(player, 'home');
  await scrollTo(player.button('Back up everything'));
  await snap(player, 'backups');
  await player.tap(/^Learn to play/);
  await snap(player, 'learn');
});

test('a shot', async ({ player }) => {
  await player.joinBattle(orchard);
  await snap(player, 'hand');
  await player.tap('Play the 2', player.unit('Able'), player.unit('1. Gruppe'), /^up to 16 in/);
  await snap(player, 'shot');
  await player.tap('Rule: shooting');
  await snap(player, 'rule');
  await player.tap('Close', 'Fire');
  await snap(player, 'result');
});

test('real dice', async ({ player }) => {
  await player.joinBattle(bundled('the-orchard', { dice: 'totals' }), [card(2)]);
  await player.tap(player.unit('Able'), player.unit('1. Gruppe'), /^up to 16 in/);
  await snap(player, 'real-dice');
});

test('the map', async ({ player }) => {
  await player.joinBattle(bundled('the-orchard', { map: true }), [...closing, card(2)]);
  await tapMap(player, [6, 7.4]);
  await snap(player, 'map');
  await tapMap(player, [5.9, 3.6]);
  await snap(player, 'map-shot');
  await player.tap('Fire');
  await tapMap(player, [6, 7.4], [4.4, 6.9]);
  await expect(player.news).toContainText('Able moves');
  await player.tap('Menu', 'Draw the terrain');
  await snap(player, 'drawing');
});

test('the opponent', async ({ player }) => {
  const solo = [null, 'bold'];
  const plain = { rules: { specials: 'off' }, seed: '3' };
  await player.joinBattle({ ...bundled('the-orchard', { map: true, solo }), ...plain }, [
    ...closing,
    card(2),
  ]);
  await player.tap('End turn');
  await snap(player, 'solo-order');
  await player.joinBattle(bundled('the-orchard', { solo }), [card(2)]);
  await player.tap('End turn');
  await snap(player, 'solo-question');
});

test('a patrol', async ({ player, page }) => {
  await page.addInitScript('let rolled = 0; Math.random = () => (++rolled * 0.618034) % 1');
  await player.launch();
  await player.tap(player.link('Tonight’s patrol'));
  await player.tap(/Change$/);
  await player.field('Setting').selectOption('Normandy, 1944');
  await player.field('Mission').selectOption('Raid');
  await player.tap('Make the patrol');
  await expect(player.button('Start the battle')).toBeVisible({ timeout: 120_000 });
  await snap(player, 'patrol');
  await scrollTo(page.getByRole('img', { name: /plan/i }).first());
  await snap(player, 'patrol-plan');
});

test('buildings', async ({ player, page }) => {
  const burning = { type: 'building', change: { type: 'burning', building: 1, burning: true } };
  await player.joinBattle(bundled('rue-des-tanneurs'), [burning, card(4)]);
  await player.tap(player.unit('1 Section'), player.unit('Zug HQ'), 'Assault');
  await snap(player, 'assault');
  await page.reload();
  await player.lookAt('Buildings');
  await snap(player, 'buildings');
  await player.tap('Add a building');
  await player.field('Name').fill('Mill');
  await page.getByLabel('Front × depth').fill('150 x 100 mm');
  await snap(player, 'add-building');
});

test('a dice bag', async ({ player }) => {
  await player.joinBattle({ ...orchard, rule_set: 'dice-bag' });
  await snap(player, 'bag');
  await player.tap('Menu', 'Print cards, ruler and rules');
  await snap(player, 'print');
});

test('a table photo', async ({ player, page, browser }) => {
  const tapOn = async (name: RegExp, [x, y]: number[]) => {
    await page.waitForTimeout(320);
    const { width, height } = present(await player.button(name).boundingBox());
    await player.button(name).click({ position: { x: x * width, y: y * height } });
  };
  const { file, corners } = await tablePhoto(browser);
  const quick = ['Blue', 'Red'].map((name) => ({ name, force: { squads: { squads: 2, figures: 8 } } }));
  await player.joinBattle({ source: { quick } });
  await player.tap('Menu', 'Table photo');
  await player.field('Choose one').setInputFiles(file);
  await expect(player.button(/^The photo/).locator('img')).toHaveJSProperty('naturalWidth', 1000);
  for (const corner of corners) await tapOn(/^The photo/, corner);
  await snap(player, 'photo-corners');
  await player.tap('Straighten');
  for (const x of [0.3, 0.7]) await tapOn(/^The table/, [x, 0.75]);
  for (const x of [0.2, 0.6]) await tapOn(/^The table/, [x, 0.25]);
  await snap(player, 'photo-units');
});

test('a report and a campaign', async ({ player, page }) => {
  const { draft } = await player.host.call({ type: 'draft_scenario', ...orchard });
  const [ours, theirs] = draft.sides;
  for (const { name, units } of [ours, theirs])
    await player.host.call({ type: 'write_roster', name, draft: { units } });
  const { id: campaign } = await player.host.call({ type: 'start_campaign', roster: 1 });
  const quick = [
    { name: ours.name, force: { campaign } },
    { name: theirs.name, force: { roster: 2 } },
  ];
  const settings = { solo: ['bold', 'steady'], plan: { width: 12, depth: 12, terrain: [] } };
  settings.plan.terrain = draft.table.terrain.filter(({ kind }: { kind: string }) =>
    /road|field|hedge|wood/.test(kind),
  );
  await playOut(player, await player.joinBattle({ source: { quick }, settings }));
  await page.reload();
  await player.tap('Report', 'Step on', 'Step on', 'Step on');
  await snap(player, 'report');
  await player.tap('Close', 'Count it for Airborne');
  await snap(player, 'campaign');
});

test('a mission', async ({ player, page }) => {
  await page.goto(`${player.host.url}#/scenario/market-day`);
  await snap(player, 'mission');
  const wounds = [0, 0].map((unit) => ({ type: 'casualty', unit, dead: false }));
  await player.joinBattle(bundled('market-day'), [...wounds, card(2)]);
  await player.tap(player.unit('Alpha'), 'More');
  await snap(player, 'orders');
  await page.reload();
  await player.tap(/^Mortars/);
  await snap(player, 'support');
  await page.reload();
  await player.tap(player.unit('Bravo'), player.unit('Blind 1'));
  await snap(player, 'spotting');
  await player.tap(/^up to 16 in/);
  await snap(player, 'spotted');
  await player.tap('End turn');
  await snap(player, 'arrival');
});

test.describe('on a laptop', () => {
  test.use(laptop);

  test('the whole table', async ({ player }) => {
    await player.joinBattle(bundled('the-orchard', { map: true }), [...closing, card(2)]);
    await player.tap(player.unit('Able'));
    await snap(player, 'desktop');
  });

  test('an invitation', async ({ player, scan }) => {
    await player.joinBattle(orchard);
    await player.tap('Menu', 'Invite phones');
    await (await scan(await shownLink(player))).tap(/^Airborne/);
    // Below this it warns that no phone can reach a test's address.
    await snap(player, 'invitation', { ...present(await player.sheet.boundingBox()), height: 452 });
  });
});
