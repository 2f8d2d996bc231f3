// From a finger's lifting to the frame after its result is in the page, on a processor made four times slower.
import { writeFileSync } from 'node:fs';
import type { Locator, Page } from '@playwright/test';
import { expect, test as served, type Player } from '../browser/player';
import { tablePhoto } from '../browser/tablePhoto';
import { test as alone } from '../web/phone';
import { present } from '../../ui/src/parts/present';
import { median, percentile, rounded, under } from './figures';

async function throttle(page: Page) {
  await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: 4 });
}

/** The result is there once `main` has this text. */
async function timeTap(page: Page, target: Locator, text: string) {
  const box = present(await target.scrollIntoViewIfNeeded().then(() => target.boundingBox()));
  await page.evaluate((text) => {
    const main = document.querySelector('main') as HTMLElement;
    if (main.textContent.includes(text)) throw new Error(`“${text}” is there already.`);
    const painted = new Promise((done) => {
      const watch = ({ timeStamp }: Event) =>
        new MutationObserver((_, observer) => {
          if (!main.textContent.includes(text)) return;
          observer.disconnect();
          requestAnimationFrame(() => setTimeout(() => done(performance.now() - timeStamp)));
        }).observe(main, { subtree: true, childList: true, characterData: true });
      addEventListener('pointerup', watch, { once: true, capture: true });
    });
    Object.assign(window, { painted });
  }, text);
  // A second tap that comes sooner is taken for a slip.
  await page.waitForTimeout(450);
  await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
  return page.evaluate<number>('painted');
}

async function playTurns(player: Player, how: string) {
  const { page } = player;
  await player.tap(player.link('Quick battle'));
  await player.choose('Special commands', 'None');
  await player.tap('Start the battle');
  await expect(player.button('Play the 1')).toBeVisible();
  await throttle(page);
  const [blue, times] = [
    ['Alpha', 'Bravo', 'Charlie', 'Delta', 'Echo', 'Foxtrot', 'Golf', 'Hotel'],
    [] as number[],
  ];
  for (const card of [1, 2, 3, 4])
    for (const [firer, target, next] of [
      [blue[card - 1], `Red ${card + 4}`, 'Red'],
      [`Red ${card}`, blue[card + 3], 'Blue'],
    ]) {
      const taps: [Locator, string][] = [
        [player.button(`Play the ${card}`), 'activate up to'],
        [player.unit(firer), 'Tap a target'],
        [player.unit(target), 'hits 6+'],
        [player.button(/^up to 24 in/), 'to cause a casualty'],
        [player.button('Fire'), `${firer} fires at`],
        [player.button('End turn'), `${next}: play a card`],
      ];
      for (const [control, text] of taps) times.push(await timeTap(page, control, text));
    }
  under(
    `A tap, ${how}: 95th percentile`,
    percentile(times, 0.95),
    100,
    `${times.length} taps, median ${rounded(median(times))} ms`,
  );
}

served('taps, served', async ({ player }) => {
  await player.launch();
  await playTurns(player, 'served');
});

alone('taps, offline', async ({ phone }) => {
  await phone.launch();
  await phone.readyForOffline();
  await phone.context.setOffline(true);
  await playTurns(phone.player, 'offline');
});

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
