// Whole battles, played by looking at the screen.
import { expect, test, type Player } from './player';

async function rollRealDice(player: Player, luck: { next: number }) {
  const roll = player.region('Roll');
  while (await roll.isVisible()) {
    const faces = roll.getByRole('group').getByRole('button');
    // Any fixed sequence will do, so long as it visits every face.
    luck.next = (luck.next * 17 + 11) % 1009;
    await player.tap(faces.nth(luck.next % (await faces.count())));
  }
}

/** Plays the highest card, and fires with every unit that it allows. Returns the number of shots. */
async function playTurn(player: Player, range: string, luck: { next: number }) {
  const { page } = player;
  const ready = page.locator('.column .ready:visible');
  let shots = 0;
  await player.tap(player.button(/^Play the/).last());
  while (await ready.count()) {
    await player.tap(ready.first());
    if (!(await page.locator('.target:visible').count())) {
      await player.tap((await player.button('Rally').isVisible()) ? 'Rally' : 'To cover');
    } else {
      await player.tap(page.locator('.target:visible').first());
      await player.tap(player.button(new RegExp(`^up to ${range}`)).last());
      if (await player.button('Fire').isVisible()) await player.tap('Fire');
      shots++;
    }
    await rollRealDice(player, luck);
  }
  await player.tap('End turn');
  return shots;
}

for (const dice of ['App rolls', 'Real: faces']) {
  test(`the learning scenario is played to its end, through a reload: ${dice}`, async ({ player, page }) => {
    await player.launch();
    await player.tap(page.getByRole('link', { name: 'Start here' }));
    await player.choose('Dice', dice);
    await player.tap('Start the battle');
    const luck = { next: 1 };
    expect(await playTurn(player, '32 in', luck)).toBe(4);

    const before = await page.getByRole('main').innerText();
    await page.reload();
    await expect(page.getByRole('main')).toHaveText(before, { useInnerText: true });

    await player.tap(/Objectives and score/);
    await player.choose(/The orchard/, 'Airborne');
    await expect(player.sheet).toContainText('The orchard+8');
    await player.tap('Close');

    while (!(await player.region('Result').isVisible())) await playTurn(player, '24 in', luck);
    await expect(player.region('Result')).toContainText(/Victory for (Airborne|Grenadiers)|A draw/);
    await player.inspect();
    await player.tap(page.getByRole('link', { name: 'All battles' }));
    await expect(page.getByRole('link', { name: /The Cider Orchard (Victory|A draw)/ })).toBeVisible();
  });
}

test('a cycle at ten squads a side', async ({ player, page }) => {
  await player.launch();
  await player.tap(page.getByRole('link', { name: 'Quick battle' }));
  await player.choose('Special commands', 'None');
  await player.tap('Start the battle');
  await expect(player.region('Blue').getByRole('listitem')).toHaveCount(10);

  const longest = '';
  let shots = 0;
  for (let turn = 0; turn < 8; turn++) shots += await playTurn(player, longest, { next: 1 });
  expect(shots).toBeGreaterThanOrEqual(15);
  await expect(player.button(/^Round 5/)).toBeVisible();
  await expect(player.button(/^Play the/)).toHaveCount(4);
});
