// From the tap on the home screen to a patrol that can be started, in the web app.
import { expect, test } from '../web/phone';
import { median, rounded, under } from './figures';

test('making a patrol', async ({ phone }) => {
  const player = await phone.launch();
  await phone.readyForOffline();
  const times = [];
  for (const [seed, mission] of ['patrol', 'raid', 'hold', 'rescue', 'convoy', 'clear'].entries()) {
    const wishes = JSON.stringify({ seed: String(seed), mission });
    await phone.page.evaluate((wishes) => localStorage.setItem('adjutant.patrol', wishes), wishes);
    await expect(player.link('Tonight’s patrol')).toBeVisible();
    const start = performance.now();
    await player.link('Tonight’s patrol').click();
    await phone.page.waitForFunction(() => document.querySelector('footer .primary'));
    times.push(performance.now() - start);
    await player.tap(player.link('Back to all battles'));
  }
  const detail = `one of each mission, median ${rounded(median(times))} ms`;
  under('Making a patrol in the web app: the slowest', Math.max(...times), 3000, detail);
});
