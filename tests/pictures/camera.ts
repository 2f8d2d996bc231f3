import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import type { Locator } from '@playwright/test';
import type { Player } from '../browser/player';
import { root } from '../programs';

type Clip = Record<'x' | 'y' | 'width' | 'height', number>;

export const laptop = { viewport: { width: 1440, height: 800 }, hasTouch: false, deviceScaleFactor: 1 };

/** Saves the screen for the manual, in few colours so that the repository stays small. */
export async function snap(player: Player, name: string, clip?: Clip) {
  await player.page.mouse.move(0, 0);
  await player.page.waitForTimeout(400);
  await player.settled();
  const input = await player.page.screenshot({ clip });
  const small = execFileSync('pngquant', ['--nofs', '--strip', '64', '-'], { input });
  writeFileSync(`${root}/docs/manual/pictures/${name}.png`, small);
}

export async function scrollTo(it: Locator) {
  await it.evaluate((element) => element.scrollIntoView({ block: 'center' }));
}

export const bundled = (scenario: string, settings = {}) => ({ source: { scenario }, settings });

export const card = (card: number) => ({ type: 'play_card', card });
