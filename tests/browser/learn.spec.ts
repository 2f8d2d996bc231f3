import { expect, test, type Player } from './player';

/** Runs in the page: the middle of the coach's ring, once it has had time to move and has come to rest. */
async function ringAtRest() {
  for (let last = ''; ;) {
    await new Promise((looked) => setTimeout(looked, 130));
    const ring = document.querySelector<HTMLElement>('[data-ring]:not([hidden])');
    const { left = 0, top = 0, width = 0, height = 0 } = ring?.getBoundingClientRect() ?? {};
    const now = JSON.stringify(ring && { x: left + width / 2, y: top + height / 2 });
    if (now === last) return JSON.parse(now) as { x: number; y: number } | null;
    last = now;
  }
}

/** Taps only where the ring is, until that lesson is due. Gives the name of each lesson on the way. */
async function followTheRing(player: Player, until: string) {
  const names = new Set<string>();
  for (;;) {
    const name = await player.region('Coach').locator('.name').innerText();
    if (name === until) return [...names];
    names.add(name);
    const spot = await player.page.evaluate(ringAtRest);
    if (spot) await player.page.mouse.click(spot.x, spot.y);
    await player.settled();
  }
}

test('a newcomer who taps only the ring plays a whole first game', async ({ player, page }) => {
  await player.launch();
  const lead = player.button(/^Learn to play/);
  await expect(page.getByRole('main').getByRole('button').first()).toHaveAccessibleName(/Learn to play/);
  await player.visit(lead);
  await expect(player.region('Coach')).toContainText('save the 4');

  await player.tap('Play the 4');
  await expect(player.region('Coach')).toContainText('Fine too, or undo');
  await player.tap('Undo', 'Skip or leave', player.link('Go on later'));
  await expect(lead).toContainText('Go on');
  await player.tap(lead);

  const names: string[] = [];
  const taps = await player.tapsFor(async () => {
    names.push(...(await followTheRing(player, 'A house')));
    await page.reload();
    names.push(...(await followTheRing(player, 'On a real table')));
  });
  expect(names).toHaveLength(11);
  expect(taps).toBeLessThanOrEqual(55);
  await expect(player.sheet).toContainText('A tape measure');
  await player.tap('Choose a battle');
  await expect(player.link('Start here')).toBeVisible();
  await expect(player.button('Learn to play')).not.toBeInViewport();
});

test('Learn to play can be dismissed, found again and left', async ({ player, page }) => {
  await player.launch();
  await player.tap('I know how to play');
  await page.reload();
  await player.tap('Learn to play', 'Skip or leave', 'Play on with no coach');
  await expect(player.region('Coach')).toBeHidden();
  await player.tap('Play the 2');
  await expect(player.news).toContainText('Patrol plays the 2.');
});
