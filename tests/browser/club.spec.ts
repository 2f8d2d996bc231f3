// A club's own rules at the table: each bundled set, and the parts that any set can have.
import { test } from './guests';
import { expect, tenASide, type Player } from './player';

const squad = (name: string, more = '') => `{ name = "${name}", figures = [{ count = 8 }]${more} }`;
const skirmish = (rules = '') => ({
  file: {
    text: `game = "firefight"\nname = "Skirmish"\n${rules}
      rules.victory = { last_round = 2, break_percent = 100 }
      buildings = [{ name = "Barn", size = "300 x 125 mm", material = "wood" }]
      sides = [
        { id = "blue", name = "Blue", units = [${squad('Able')}, ${squad('Baker')}] },
        { id = "red", name = "Red", units = [${squad('Yankee', ', stats = { wounds = 2 }')}, ${squad('Zulu')}] },
      ]`,
  },
});

const band = (player: Player) =>
  player.page.getByRole('group', { name: 'Range', exact: true }).getByRole('button').last();
const tile = (player: Player, kind: 'ready' | 'target') => player.page.locator(`.column .${kind}`).last();

async function seat({ host, page }: Player, battle: number, seat: object | string) {
  await host.call({ type: 'invite', battle });
  // The host's page listens for phones only if it knows of the invitation.
  await page.reload();
  return (await host.call({ type: 'add_guest', seat })).invitation.guests.at(-1).link.url as string;
}

interface RuleSet {
  id: string;
  /** What takes a unit in hand, with real draws. */
  take: (player: Player, side: string, unit: string) => Promise<unknown>;
  /** For a whole shot with the app's dice: with its draws, and with real ones. */
  taps: [number, number];
  /** What the dice come to, for one hit that does no harm. */
  totals: [string, string][];
  /** And for six hits that kill half a squad, so that it tests its morale. */
  slaughter: [string, string][];
}

const tapIt: RuleSet['take'] = (player, _, unit) => player.tap(player.unit(unit));
const noLosses: RuleSet['totals'] = [
  ['How many dead?', '0'],
  ['How many wounded?', '0'],
];
const fiveDead: RuleSet['totals'] = [
  ['How many dead?', '5'],
  ['How many wounded?', '0'],
];
const ruleSets: RuleSet[] = [
  {
    id: 'dice-bag',
    take: (player, side, unit) => player.tap(new RegExp(`^Drew ${side}`), player.unit(unit)),
    taps: [4, 5],
    totals: [['How many kills?', '0']],
    slaughter: [['How many kills?', '5']],
  },
  // The unit whose card is up needs no tap.
  {
    id: 'unit-cards',
    take: (player, _, unit) => player.tap(`Drew ${unit}`),
    taps: [3, 4],
    totals: noLosses,
    slaughter: fiveDead,
  },
  {
    id: 'alternating',
    take: tapIt,
    taps: [4, 4],
    totals: [['How many saves?', '1']],
    slaughter: [['How many saves?', '1']],
  },
  { id: 'whole-side', take: tapIt, taps: [4, 4], totals: noLosses, slaughter: fiveDead },
];

for (const { id, take, taps, totals, slaughter } of ruleSets) {
  test(`${id} keeps the tap budgets, and plays against the app`, async ({ player, page }) => {
    const battle = await player.joinBattle({ ...tenASide, rule_set: id });
    const shot = await player.tapsFor(async () => {
      if (id !== 'unit-cards') await player.tap(tile(player, 'ready'));
      await expect(tile(player, 'target')).toBeInViewport({ ratio: 0.8 });
      await player.tap(tile(player, 'target'), band(player), 'Fire');
    });
    expect(shot).toBe(taps[0]);
    await expect(player.news).toContainText('fires at');
    await player.inspect();
    expect(await player.tapsFor(() => player.tap('Undo'))).toBe(1);
    await expect(player.news).toContainText('Undone');
    for (const [order, outcome] of [
      ['Kill one', 'has 1 rifle dead'],
      ['To cover', 'moves, and is in cover'],
    ] as const) {
      const counted = await player.tapsFor(async () => {
        if (id !== 'unit-cards') await player.tap(tile(player, 'ready'));
        await player.tap(order);
      });
      expect(counted).toBe(taps[0] - 2);
      await expect(player.news).toContainText(outcome);
    }
    const turn = async () => (await player.host.call({ type: 'view', battle })).step;
    const before = await turn();
    expect(await player.tapsFor(() => player.tap('End turn'))).toBe(1);
    expect(await turn()).toBeGreaterThan(before);

    await player.joinBattle({ source: skirmish(), rule_set: id, settings: { solo: [null, 'bold'] } });
    const [question, result] = [player.region('Question'), player.region('Result')];
    while (!(await result.isVisible())) {
      if (await question.getByRole('group', { name: 'Near' }).isVisible()) await player.tap('Yes');
      else if (await question.isVisible()) {
        const enemy = question.getByRole('group', { name: 'Enemies' }).getByRole('button').first();
        await player.tap(enemy, question.getByRole('button', { name: /^up to/ }).first());
      } else await player.tap(page.locator('.dock [aria-keyshortcuts=E]'));
    }
    await player.tap('Report');
    await expect(player.sheet.getByRole('table', { name: 'Luck' })).toContainText('Red');
  });

  test(`${id} takes a shot with real dice, totals only, in at most 7 taps`, async ({ player }) => {
    await player.joinBattle({ ...tenASide, rule_set: id, settings: { dice: 'totals' } });
    const counted = await player.tapsFor(async () => {
      if (id !== 'unit-cards') await player.tap(tile(player, 'ready'));
      await player.tap(tile(player, 'target'), player.page.getByRole('button', { name: /^up to/ }).first());
      await player.choose('How many hits?', '6');
      for (const [question, answer] of slaughter) await player.choose(question, answer);
      await player.tap(/ holds$/);
    });
    expect(counted).toBeLessThanOrEqual(7);
    await expect(player.news).toContainText(/6 hits\..* dead.* holds/);
  });

  test(`${id} plays with real draws and dice, a building and a phone`, async ({ player, scan }) => {
    const battle = await player.joinBattle({ source: skirmish(), rule_set: id, settings: { draws: 'real' } });
    const shot = await player.tapsFor(async () => {
      await take(player, 'Blue', 'Able');
      await player.tap(player.unit('Zulu'), band(player), 'Fire');
    });
    expect(shot).toBe(taps[1]);
    await player.tap('Undo', 'Menu', 'Dice, cards and display');
    for (const side of ['Blue', 'Red'])
      await player.tap(player.button('Real: totals', player.sheet.getByRole('region', { name: side })));
    await player.tap('Close');
    if (id !== 'unit-cards') await player.tap(player.unit('Able'));
    await player.tap('More', /^Enter Makes 8/);
    await expect(player.news).toContainText('Able enters Barn');
    await player.host.call({ type: 'act', battle, command: { type: 'end_turn' } });

    const red = await scan(await seat(player, battle, { side: 1 }));
    await take(red, 'Red', 'Yankee');
    await red.tap(red.unit('Able'), red.page.getByRole('button', { name: /^up to/ }).first());
    await red.choose('How many hits?', '1');
    for (const [question, answer] of totals) {
      // The saves are the target's dice.
      const roller = id === 'alternating' ? player : red;
      await expect(roller.region('Roll').getByRole('group', { name: question })).toBeVisible();
      await expect(roller.region('Roll').locator('[inert]')).toHaveCount(0);
      await roller.choose(question, answer);
    }
    for (const device of [red, player])
      await expect(device.news).toContainText(/Yankee fires at Able.* 1 hit\./);
    await expect(red.region('Roll')).toBeHidden();
  });
}

test('a bag shows what it holds, and a unit on watch fires without holding up the other player', async ({
  player: host,
  scan,
}) => {
  const battle = await host.joinBattle({ source: skirmish(), rule_set: 'dice-bag' });
  await host.tap('Menu', 'Dice, cards and display', 'Real draws', 'Close');
  const { view } = await host.host.call({ type: 'view', battle });
  await host.tap('End turn');
  await expect(host.button(`Drew ${view.sides[view.active].name}: 1 in the bag`)).toBeVisible();
  await host.visit(/^Drew Red/, host.unit('Yankee'));
  await host.tap('Watch');
  // The next draw ends the turn.
  expect(await host.tapsFor(() => host.tap(/^Drew Blue/))).toBe(1);
  await expect(host.page.getByRole('img', { name: /^Bag: 1 for (Blue|Red)\./ })).toBeVisible();
  await host.tap(host.unit('Able'), 'Move');
  await expect(host.region('Your move')).toContainText('Tap a target.');

  const red = await scan(await seat(host, battle, { side: 1 }));
  await red.visit('Interrupt');
  await red.tap(red.region('Fire from watch').getByRole('button'), band(red));
  await host.tap(host.unit('Zulu'), band(host));
  await red.tap('Fire');
  await expect(host.news).toContainText('Yankee fires from watch at Able');
  await host.tap('Fire');
  await expect(red.news).toContainText('Able fires at Zulu (36 in, Moved −1, Pin −1)');
});

test('a marker goes on or comes off in 2 taps, and shows on the table screen', async ({ player, scan }) => {
  const smoke = 'rules.markers.smoke = { name = "Smoke", colour = "grey", fire_at = -1 }';
  const battle = await player.joinBattle({ source: skirmish(smoke) }, [{ type: 'play_card', card: 2 }]);
  const twoTaps = async (outcome: string, ...targets: Parameters<Player['tap']>) => {
    expect(await player.tapsFor(() => player.tap(...targets))).toBe(2);
    await expect(player.news).toContainText(outcome);
  };
  await twoTaps('Able gains 1 Smoke marker.', player.unit('Able'), 'Put on Smoke');
  await player.visit('Cancel');
  await twoTaps('Able loses 1 Smoke marker.', player.unit('Able'), 'Take off Smoke');
  await player.tap('Cancel');
  await twoTaps('The table gains 1 Smoke marker.', 'Markers on the table', 'Put on Smoke');
  await player.visit();
  await player.tap('Close');
  await player.lookAt('Buildings');
  await twoTaps('Barn gains 1 Smoke marker.', /^Barn/, 'Put on Smoke');
  await player.tap('Close');
  await player.lookAt('Red');
  await twoTaps('Zulu gains 1 Smoke marker.', player.unit('Zulu'), 'Put on Smoke');
  await player.field('A note').fill('<b>Low ammo');
  await player.tap('Note it');
  await expect(player.unit('Zulu').locator('.mark')).toHaveText(['Smoke', '<b>Low ammo']);

  const screen = await scan(await seat(player, battle, 'screen'), 'television');
  await expect(screen.region('Red').locator('.mark')).toHaveText(['Smoke', '<b>Low ammo']);
  await expect(screen.page.getByRole('banner')).toContainText(/Smoke\s*Barn\s*Smoke/);
});

test('the standard rules have a plus and minus on a shot, an assault, a test and a real roll', async ({
  player,
}) => {
  await player.joinBattle({ source: skirmish() }, [{ type: 'play_card', card: 2 }]);
  await expect(player.button('Markers on the table')).toBeHidden();
  await player.tap(player.unit('Able'), player.unit('Zulu'), /^up to 36 in/, 'Plus or minus', 'Hit: minus 1');
  await expect(player.button('up to 36 in hits 10+')).toBeVisible();
  await player.visit('Fire');
  await expect(player.news).toContainText('(36 in, Agreed −1)');
  await player.tap(
    'Undo',
    player.unit('Able'),
    player.unit('Zulu'),
    'Assault',
    'Plus or minus',
    'Attack: plus 1',
    'Go in',
  );
  await expect(player.news).toContainText('at an agreed +1');
  await player.tap('Undo', 'Menu', 'Dice, cards and display', player.button('Real: totals').first(), 'Close');
  await player.tap(player.unit('Able'), 'Details', 'Plus or minus', 'Morale: plus 5', 'Test morale');
  await player.visit('Plus or minus', 'This roll: plus 5');
  await player.tap('up to 75 holds');
  await expect(player.news).toContainText('Able holds (morale 75, Agreed +10)');
});

test('saves are entered face by face, and wounds go to one figure until it falls', async ({ player }) => {
  await player.joinBattle({ source: skirmish(), rule_set: 'alternating', settings: { dice: 'faces' } });
  await player.tap(player.unit('Able'), player.unit('Yankee'));
  await expect(player.page.getByRole('list', { name: 'Tests' })).toHaveText(/Hit D6\s*4\+\s*Save D6\s*5\+/);
  await player.visit(band(player));
  await player.field('Faces, typed').fill('6 6 6 6 1 1 1 1');
  await player.tap('Enter', '1', '2', '3', '6');
  await expect(player.region('On the table')).toContainText(
    'Take off 1. Mark one figure: 1 of 2 wounds lost.',
  );
  await player.lookAt('Red');
  await expect(player.unit('Yankee').getByRole('img', { name: 'one has lost 1 of 2 wounds' })).toBeVisible();
});
