// The app has to be quicker than paper and dice.
import { gzipSync } from 'node:zlib';
import { expect, orchard, tenASide, test } from './player';

test('from first launch to the first card is 3 taps, and a relaunch is none', async ({ player, page }) => {
  const first = await player.tapsFor(async () => {
    await player.launch();
    await player.tap(page.getByRole('link', { name: 'Start here' }));
    await player.tap('Start the battle');
    await player.tap('Play the 2');
    await expect(player.news).toContainText('Airborne plays the 2.');
  });
  expect(first).toBe(3);

  await player.host.kill();
  await player.host.start();
  const again = await player.tapsFor(async () => {
    await player.launch();
    await expect(player.news).toContainText('Airborne plays the 2.');
  });
  expect(again).toBe(0);
});

test('a player with no file is 1 tap from a battle of their period', async ({ player, page }) => {
  await player.launch();
  for (const period of ['Second World War', 'Vietnam', 'Iraq'])
    await expect(player.button(period)).toBeInViewport({ ratio: 1 });
  const taps = await player.tapsFor(async () => {
    await player.tap('Vietnam');
    await expect(player.news).toContainText('US Army: play a card.');
  });
  expect(taps).toBe(1);
  await expect(player.unit('M113')).toBeVisible();

  await page.goBack();
  await player.button('Iraq').dblclick();
  await expect(player.unit('Humvee')).toBeVisible();
  const { battles } = await player.host.call({ type: 'battles' });
  expect(battles).toHaveLength(2);
});

test('a turn with app dice keeps to its budgets', async ({ player }) => {
  await player.joinBattle(tenASide);
  const budget = async (
    taps: number,
    outcome: string | RegExp,
    ...targets: Parameters<typeof player.tap>
  ) => {
    const counted = await player.tapsFor(() => player.tap(...targets));
    await expect(player.news).toContainText(outcome);
    expect(counted).toBe(taps);
  };
  await budget(1, 'Blue plays the 3.', 'Play the 3');
  const wholeShot =
    /Juliett fires at Red 10 .* hits\..* Red 10 has .*\(morale \d+\)\. Blue: 2 activations left/;
  await budget(4, wholeShot, player.unit('Juliett'), player.unit('Red 10'), /^up to 28 in/, 'Fire');

  // Even with a shot's dice on show, a side's ten squads are all in sight.
  for (const tile of await player.region('Blue').getByRole('listitem').all())
    await expect(tile).toBeInViewport({ ratio: 1 });

  await budget(2, 'Bravo moves, and is in cover.', player.unit('Bravo'), 'To cover');
  await budget(2, 'By hand: Charlie has 1 rifle dead.', player.unit('Charlie'), 'Kill one');
  await budget(1, 'Undone: By hand: Charlie', 'Undo');
  await budget(1, 'Red: play a card.', 'End turn');
  await budget(
    2,
    'By hand: Red 1 has the leader wounded.',
    player.unit('Red 1'),
    player.button('Wounded').first(),
  );
});

test('a shot with real dice, totals only, is 7 taps', async ({ player }) => {
  await player.joinBattle({ ...tenASide, settings: { dice: 'totals' } }, [{ type: 'play_card', card: 2 }]);
  const taps = await player.tapsFor(async () => {
    await player.tap(player.unit('Alpha'));
    await player.tap(player.unit('Red 1'));
    await player.tap(/^up to 16 in hits 4\+/);
    await expect(player.region('Roll')).toContainText('Expect 7.0 hits');
    await player.choose('How many hits?', '5');
    await player.choose('How many dead?', '2');
    await player.choose('How many wounded?', '1');
    await player.tap('51–80 pinned');
  });
  expect(taps).toBe(7);
  await expect(player.news).toContainText('5 hits. 2 dead, 1 wounded.');
  await expect(player.news).toContainText('Red 1 is pinned (morale 50).');
});

test('the first screen loads at most 150 kB of gzipped script and style, all of it our own', async ({
  player,
  page,
}) => {
  const sizes: Promise<number>[] = [];
  const origins = new Set<string>();
  page.on('response', (response) => {
    origins.add(new URL(response.url()).origin);
    if (/\.(js|css)$/.test(response.url())) sizes.push(response.body().then((body) => gzipSync(body).length));
  });
  await player.launch();
  await expect(page.getByText('Start here')).toBeVisible();
  const total = (await Promise.all(sizes)).reduce((sum, size) => sum + size, 0);
  console.log(`First screen: ${total} bytes of gzipped script and style`);
  expect(sizes.length).toBeGreaterThanOrEqual(2);
  expect(total).toBeLessThanOrEqual(150_000);
  expect([...origins]).toEqual([new URL(player.host.url).origin]);
});

test('the first screen’s fonts do not wait for its text, so that it does not jump', async ({
  player,
  page,
}) => {
  const loaded = () =>
    page.evaluate(() =>
      [...document.fonts].filter((it) => it.status === 'loaded').map((it) => `${it.family} ${it.weight}`),
    );
  await page.route('**/api', () => undefined);
  await player.launch();
  await expect.poll(async () => (await loaded()).length).toBeGreaterThanOrEqual(3);
  await expect(page.getByRole('main')).toBeHidden();
  const beforeAnyText = await loaded();

  await page.unrouteAll({ behavior: 'ignoreErrors' });
  await player.joinBattle(orchard);
  await page.evaluate(async () => void (await document.fonts.ready));
  expect(await loaded()).toEqual(beforeAnyText);
});

test('a turn can be played from the keyboard', async ({ player, page }) => {
  await player.joinBattle(orchard);
  const press = async (keys: string[], outcome: string) => {
    for (const key of keys) await page.keyboard.press(key);
    await expect(page.getByRole('main')).toContainText(outcome);
  };
  await press(['2'], 'activate up to 2 units');
  await press(['1', '2'], 'In cover');
  await press(['c', '5', 'f'], 'Able fires at 2. Gruppe (20 in, Cover −2).');
  await press(['2', 'm'], 'Baker moves');
  await press(['e'], 'Grenadiers: play a card.');
  await press(['Control+z'], 'Undone');
});
