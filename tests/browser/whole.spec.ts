// The main job, from a roster file to the result. ROSTER names another file, and PICTURES a folder for a picture of each panel.
import { join } from 'node:path';
import { expect, file, test, type Player } from './player';

const SHEET =
  'Name,Models,Weapons\nFox,9,"8 rifle, 1 LMG"\nGolf,8,rifle\nHotel,6,"4 SMG, 2 rifle"\nScouts,4,rifle\n';

/** The models, as moved by somebody who reads nothing but the large words. */
class Models {
  readonly units = new Map<string, { off: number; down: number } | 'gone'>();
  private panels = 0;

  async follow({ page }: Player) {
    await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
    const cards = await page.locator('[aria-label="On the table"] > article:has(.marker)').all();
    for (const card of cards) {
      const unit = `${await card.getAttribute('data-colour')} ${await card.locator('.marker').innerText()}`;
      const words = await card.locator('p.display').innerText();
      const all = (deed: string) =>
        [...words.matchAll(new RegExp(`${deed} (\\d+)`, 'g'))].reduce(
          (sum, [, some]) => sum + Number(some),
          0,
        );
      const was = this.units.get(unit) ?? { off: 0, down: 0 };
      if (was === 'gone' || /whole squad off/.test(words)) this.units.set(unit, 'gone');
      else this.units.set(unit, { off: was.off + all('Take off'), down: was.down + all('Lay down') });
      await expect(card).toBeInViewport({ ratio: 1 });
    }
    if (process.env.PICTURES && cards.length > 0)
      await page.screenshot({ path: join(process.env.PICTURES, `${++this.panels}.png`) });
  }
}

test('an imported roster fights round a building, and the panels alone keep the table right', async ({
  player,
  page,
}) => {
  await player.launch();
  await player.tap(player.link('Rosters'), 'Import');
  await player.field('Open a file').setInputFiles(process.env.ROSTER ?? file(SHEET, 'Wardens.csv'));
  await player.tap(/^Import \d+ units/);
  await expect(player.button('Add units')).toBeVisible();
  await page.goto(`${player.host.url}#/home`);
  await player.tap(player.link('Quick battle'));
  await page.getByLabel('Force').first().selectOption({ index: 1 });
  await player.field('Squads').fill('4');
  await player.tap('Add a building');
  await player.field('Front × depth').fill('150 x 100 mm');
  await player.tap('Add it', 'Start the battle');

  const models = new Models();
  const order = (...taps: Parameters<Player['tap']>) => player.tap(...taps).then(() => models.follow(player));
  const [ready, target] = [
    page.locator('.column .ready:visible').first(),
    page.locator('.column .target:visible').first(),
  ];
  for (let turn = 0; !(await player.region('Result').isVisible()); turn++) {
    await order(player.button(/^Play the/).last());
    if (turn === 1) await order(ready, 'More', /^Enter/);
    if (turn === 2) await order(ready, target, 'Assault', 'Go in');
    while (await ready.isVisible()) {
      await player.tap(ready);
      const band = player.button(/^up to 24 in/).and(page.locator(':enabled'));
      if (await target.isVisible()) await player.tap(target);
      if (await player.region('Shot').isVisible())
        await expect(player.button(/^up to/).first()).toBeVisible();
      if (await band.isVisible()) await order(band, 'Fire');
      // Nobody shoots into a building that both sides are in.
      else if (await player.region('Assault').isVisible()) await order('Go in');
      else {
        if (await player.region('Shot').isVisible()) await player.tap('Choose another target');
        await order((await player.button('Rally').isEnabled()) ? 'Rally' : /^(Out to|To) cover/);
      }
    }
    await order('End turn');
  }

  const { view } = await player.host.call({ type: 'view', battle: 1 });
  const states = view.units.map(({ side, number, out, figures }) => {
    const count = (health: string) => figures.filter((figure) => figure.health === health).length;
    const state = out ? 'gone' : { off: count('dead'), down: count('wounded') };
    return [state, models.units.get(`${view.sides[side].colour} ${number}`) ?? { off: 0, down: 0 }];
  });
  expect(states.map(([, onTheTable]) => onTheTable)).toEqual(states.map(([inTheApp]) => inTheApp));
  expect(models.units.size).toBeGreaterThan(2);
});
