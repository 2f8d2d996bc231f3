// How long a tap takes on a processor made four times slower, and how long a photo holds up the page.
import { writeFileSync } from 'node:fs';
import { expect, test as served, type Player } from '../browser/player';
import { tablePhoto } from '../browser/tablePhoto';
import { test as alone } from '../web/phone';
import { present } from '../../ui/src/parts/present';
import { median, percentile, rounded, under } from './figures';
import { byTheMap, byTheTiles, startBattle, timeTap } from './turns';

async function playTurns(player: Player, hasMap: boolean, how: string) {
  const { page } = player;
  await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: 4 });
  const taps = [];
  for await (const tap of (hasMap ? byTheMap : byTheTiles)(player)) taps.push(await timeTap(page, tap));
  const [times, wholes] = [taps.map(({ result }) => result), taps.map(({ whole }) => whole)];
  const later = hasMap ? `; ${rounded(percentile(wholes, 0.95))} ms with the map’s return after a shot` : '';
  under(
    `A tap, ${how}: 95th percentile`,
    percentile(times, 0.95),
    100,
    `${times.length} taps, median ${rounded(median(times))} ms${later}`,
  );
}

for (const hasMap of [false, true]) {
  const where = hasMap ? ', on the map' : '';

  served(`taps, served${where}`, async ({ player }) => {
    await player.launch();
    await startBattle(player, hasMap, (request) => player.host.call(request));
    await playTurns(player, hasMap, `served${where}`);
  });

  alone(`taps, offline${where}`, async ({ phone }) => {
    await phone.launch();
    await phone.readyForOffline();
    await phone.context.setOffline(true);
    await startBattle(phone.player, hasMap, (request) => phone.call(request));
    await playTurns(phone.player, hasMap, `offline${where}`);
  });
}

served('a large photo', async ({ player, browser }) => {
  const [{ page }, { file, corners }] = [player, await tablePhoto(browser, 4)];
  await player.joinBattle({ source: { scenario: 'the-orchard' } });
  await player.tap('Menu', 'Table photo');
  await page.evaluate(`{
    let last = performance.now();
    window.stall = 0;
    setInterval(() => ([stall, last] = [Math.max(stall, performance.now() - last), performance.now()]), 4);
  }`);
  const [photo, path] = [player.button(/^The photo/), served.info().outputPath('table.jpg')];
  writeFileSync(path, file.buffer);
  await player.field('Choose one').setInputFiles(path);
  await expect(photo.locator('img')).toHaveJSProperty('naturalWidth', 4000);
  const { width, height } = present(await photo.boundingBox());
  for (const [x, y] of corners) await photo.click({ position: { x: x * width, y: y * height } });
  const start = performance.now();
  await player.tap('Straighten');
  await expect(player.sheet.getByRole('img', { name: 'The table, from above' })).toBeVisible();
  const detail = `${rounded(file.buffer.length / 1e6)} MB, straightened in ${rounded(performance.now() - start)} ms`;
  under('A 12-megapixel table photo: the page’s longest stall', await page.evaluate('stall'), 200, detail);
});
