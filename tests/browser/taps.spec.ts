// A tap counts once.
import { test } from './guests';
import { expect, orchard, type Player } from './player';

/** Two touches 160 ms apart by their own clock, with the first answered in between. */
async function doubleTap(player: Player, name: string) {
  await player.button(name).scrollIntoViewIfNeeded();
  const box = await player.button(name).boundingBox();
  const touchPoints = box ? [{ x: box.x + box.width / 2, y: box.y + box.height / 2 }] : [];
  const [input, now] = [await player.page.context().newCDPSession(player.page), Date.now() / 1000 + 1];
  for (const timestamp of [now, now + 0.16]) {
    await input.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints, timestamp });
    await input.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
    await player.settled();
  }
}

test('a button whose request is unanswered shows it, and takes no second tap', async ({
  player: { host },
  scan,
}) => {
  const { id: battle } = await host.call({ type: 'new_battle', ...orchard });
  await host.call({ type: 'invite', battle });
  const { invitation } = await host.call({ type: 'add_guest', seat: { side: 0 } });
  const phone = await scan(invitation.guests[0].link.url);
  await phone.tap(phone.unit('Able'));

  phone.wifi.stall();
  const wound = phone.button('Wound one');
  await phone.tap(wound);
  await expect(wound).toHaveAttribute('aria-busy', 'true');
  await expect(phone.page.getByText('Waiting for an answer…')).toBeVisible();
  // Long enough after the first not to be a double tap.
  await phone.page.waitForTimeout(400);
  await wound.click({ force: true });
  phone.wifi.flow();
  await expect(wound).toBeEnabled();
  // Requests keep their order, so a second wound would be in by now.
  await phone.tap('Kill one');
  await expect(phone.sheet).toContainText('5 of 7 fit');
  const { view } = await host.call({ type: 'view', battle });
  expect(view.units[0].figures.filter(({ health }: { health: string }) => health === 'wounded')).toHaveLength(
    1,
  );
});

test('a double tap on End turn ends one turn of Ogre', async ({ player }) => {
  const musters = [0, 1].map((side) => ({ type: 'muster', side }));
  const battle = await player.joinBattle({ source: { scenario: 'open-field' } }, [
    ...musters,
    { type: 'next' },
  ]);
  const { line } = await player.host.call({ type: 'view', battle });
  await doubleTap(player, 'End turn');
  expect((await player.host.call({ type: 'view', battle })).line).toBe(line + 1);
});

test('a double tap adds one building', async ({ player }) => {
  const battle = await player.joinBattle({ source: 'buildings' });
  await player.tap('Add a building');
  await player.field('Front × depth').fill('6 x 4 in');
  await expect(player.button('Add it')).toBeEnabled();
  await doubleTap(player, 'Add it');
  expect((await player.host.call({ type: 'view', battle })).view.village.buildings).toHaveLength(1);
});
