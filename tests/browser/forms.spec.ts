// A form with a wrong field stays open and sends nothing, whichever form it is.
import { expect, test } from './player';

test('a page does not go on with a wrong number, even one that has not been left', async ({ player }) => {
  await player.launch();
  await player.tap(player.link(/Quick battle/));
  const squads = player.field('Squads').first();
  await squads.fill('many');
  // As on an iPhone, where a button does not take the focus.
  await player.page.locator('footer').getByRole('button').dispatchEvent('click');
  await expect(player.page.getByRole('alert')).toContainText('Squads must be a whole number');
  await expect(squads).toHaveValue('many');
  await player.inspect();
  expect((await player.host.call({ type: 'battles' })).battles).toEqual([]);

  await squads.fill('2');
  await player.page.locator('footer').getByRole('button').dispatchEvent('click');
  await expect(player.button('Menu')).toBeVisible();
  const { view } = await player.host.call({ type: 'view', battle: 1 });
  expect(view.units.filter(({ side }: { side: number }) => side === 0)).toHaveLength(2);
});

test('Enter does not submit a wrong number, and a step or Close is the way out', async ({ player }) => {
  await player.joinBattle({ source: 'buildings' });
  await player.tap(/^Add/);
  await player.field('Front × depth').fill('150 x 100 mm');
  await player.field('Storeys').fill('0');
  await player.field('Storeys').press('Enter');
  await expect(player.sheet.getByRole('alert')).toContainText('Storeys must be a whole number, 1 or more.');
  await player.tap('Storeys: more');
  await expect(player.sheet.getByRole('alert')).toBeHidden();
  await player.field('Storeys').fill('');
  await player.tap('Close');
  await expect(player.sheet).toBeHidden();
  expect((await player.host.call({ type: 'view', battle: 1 })).can_undo).toBe(false);
});
