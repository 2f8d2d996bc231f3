// Eight turns of a quick battle, as the taps to make and the words that show each one's result.
import type { Locator, Page } from '@playwright/test';
import { mapOf } from '../browser/mapTable';
import { expect, type Player } from '../browser/player';
import { present } from '../../ui/src/parts/present';

type Spot = { x: number; y: number };

/** The result is there once `main` has this text. */
export type Tap = [target: Locator | Spot, text: string];

const BLUE = ['Alpha', 'Bravo', 'Charlie', 'Delta', 'Echo', 'Foxtrot', 'Golf', 'Hotel'];
const TURNS = [1, 2, 3, 4].flatMap((card) => [
  { card, firer: BLUE[card - 1], target: `Red ${card + 4}`, next: 'Red', unit: card - 1 },
  { card, firer: `Red ${card}`, target: BLUE[card + 3], next: 'Blue', unit: card + 13 },
]);

async function centreOf(target: Locator): Promise<Spot> {
  const box = present(await target.scrollIntoViewIfNeeded().then(() => target.boundingBox()));
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

export async function startBattle(
  player: Player,
  hasMap: boolean,
  call: (request: object) => Promise<unknown>,
) {
  await player.tap(player.link('Quick battle'));
  await player.choose('Special commands', 'None');
  if (hasMap) {
    // The same countryside in every run.
    await player.page.evaluate('Math.random = () => 0.25');
    await player.tap(player.toggle(/^Play on the map/));
    await expect(player.region('The map')).toBeVisible();
  }
  await player.tap('Start the battle');
  if (hasMap) {
    await expect(player.button('Deploy as shown')).toBeVisible();
    // Two lines, within range of each other.
    for (let unit = 0; unit < 20; unit++) {
      const at = [1.5 + 1.6 * (unit % 10), unit < 10 ? 7.5 : 4];
      await call({ type: 'act', battle: 1, command: { type: 'map', does: { type: 'place', unit, at } } });
    }
    // A page that regains the focus picks up what has been done elsewhere.
    await player.page.evaluate('dispatchEvent(new Event("focus"))');
    await expect(player.button('Deploy as shown')).toBeHidden();
  }
  await expect(player.button('Play the 1')).toBeVisible();
}

export function* byTheTiles(player: Player): Generator<Tap> {
  for (const { card, firer, target, next } of TURNS) {
    yield [player.button(`Play the ${card}`), 'activate up to'];
    yield [player.unit(firer), 'Tap a target'];
    yield [player.unit(target), 'hits 6+'];
    yield [player.button(/^up to 24 in/), 'to cause a casualty'];
    yield [player.button('Fire'), `${firer} fires at`];
    yield [player.button('End turn'), `${next}: play a card`];
  }
}

/** A unit that is picked has its result when the map shows the ranges from it, which the app has to work out. */
export async function* byTheMap(player: Player): AsyncGenerator<Tap> {
  const counter = (unit: number) => mapOf(player).locator(`[data-unit="${unit}"]`);
  for (const { card, next, unit } of TURNS) {
    const firer = BLUE[unit] ?? `Red ${unit - 9}`;
    yield [player.button(`Play the ${card}`), 'activate up to'];
    yield [counter(unit), ' in · '];
    yield [counter((unit + 10) % 20), 'to cause a casualty'];
    yield [player.button(/^(Fire|I can see it)$/), `${firer} fires at`];
    yield [counter(unit), 'Tap the ground'];
    const { x, y } = await centreOf(counter(unit));
    yield [{ x, y: y + (unit < 10 ? 28 : -28) }, `${firer} moves`];
    yield [player.button('End turn'), `${next}: play a card`];
  }
}

/** From a finger's lifting to the frame after its result is in the page, and to that after all else that it brings up. */
export async function timeTap(page: Page, [target, text]: Tap) {
  const { x, y } = 'x' in target ? target : await centreOf(target);
  await page.evaluate((text) => {
    const main = document.querySelector('main') as HTMLElement;
    if (main.textContent.includes(text)) throw new Error(`“${text}” is there already.`);
    const painted = new Promise((done) => {
      const nextFrame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
      const watch = ({ timeStamp }: Event) =>
        new MutationObserver(async (_, observer) => {
          if (!main.textContent.includes(text)) return;
          observer.disconnect();
          const isMoreDue = main.querySelector('.pane[aria-busy=true]') !== null;
          await nextFrame();
          const result = performance.now() - timeStamp;
          if (isMoreDue) await nextFrame();
          done({ result, whole: performance.now() - timeStamp });
        }).observe(main, { subtree: true, childList: true, characterData: true });
      addEventListener('pointerup', watch, { once: true, capture: true });
    });
    Object.assign(window, { painted });
  }, text);
  // Asked for beforehand, since to ask is work for the page too.
  const painted = page.evaluate<{ result: number; whole: number }>('painted');
  // A second tap that comes sooner is taken for a slip.
  await page.waitForTimeout(450);
  await page.touchscreen.tap(x, y);
  return painted;
}
