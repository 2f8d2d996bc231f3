// A phone on its own has the only copy of its battles.
import { expect, test } from './phone';

const AN_IPHONE = `Object.defineProperties(navigator, {
  vendor: { value: 'Apple Computer, Inc.' }, maxTouchPoints: { value: 5 } });
  navigator.storage.persist = async () => true;`;

test('an iPhone is led to the home screen before its first battle, and told there where the others are', async ({
  phone,
}) => {
  const player = await phone.launch();
  await phone.page.addInitScript(AN_IPHONE);
  await phone.page.addInitScript(
    `addEventListener('beforeinstallprompt', (it) => it.stopImmediatePropagation())`,
  );
  await phone.page.reload();
  const note = player.region('On this device');
  await expect(note.getByText('can erase your battles after seven days')).toBeInViewport();
  await player.visit('How');
  await expect(player.sheet).toContainText(/Share.*Add to Home Screen.*starts empty/s);

  await phone.page.addInitScript(`const match = matchMedia;
    matchMedia = (query) => match(query.includes('standalone') ? 'all' : query);`);
  await phone.page.reload();
  await expect(note).toContainText('Played in the browser before?');
  await expect(note).not.toContainText('seven days');
});

test('a finished battle offers a backup in one tap, until there is a fresh one', async ({ phone }) => {
  const player = await phone.launch();
  const offer = player.button(/^Back up:/);
  await phone.playACard();
  await expect(offer).toBeHidden();
  await phone.call({ type: 'act', battle: 1, command: { type: 'concede', side: 1 } });
  await phone.page.reload();
  await expect(offer).toHaveText('Back up: never done yet');
  await expect(offer).toBeInViewport({ ratio: 1 });
  await player.tap(player.link('All battles'));
  expect(await player.download(/^Back up:/)).toMatch(/^SQLite format 3/);
  await expect(offer).toBeHidden();
  await player.tap(player.link('The Cider Orchard').first());
  await expect(player.region('Result')).toBeVisible();
  await expect(offer).toBeHidden();

  await phone.page.clock.setFixedTime(Date.now() + 9 * 24 * 60 * 60 * 1000);
  await phone.page.reload();
  await expect(offer).toHaveText('Back up: last done 9 days ago');
});
