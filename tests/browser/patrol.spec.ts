// Tonight's patrol.
import { expect, test, type Player } from './player';

/** A small force, so that the bots are soon done, and no seed by chance. */
async function muster(player: Player) {
  const units = ['Able', 'Able'].map((name) => ({ name, figures: [{ count: 6 }] }));
  await player.host.call({ type: 'write_roster', name: 'Night owls', draft: { units } });
  await player.page.addInitScript(() => {
    let rolled = 0;
    Math.random = () => (++rolled * 0.618034) % 1;
  });
}

const title = (player: Player) => player.page.getByRole('heading', { level: 1 });
const ready = (player: Player) => expect(player.button('Start the battle')).toBeVisible({ timeout: 30_000 });

test('one tap makes a patrol for the player’s roster, which is remembered, changed and shared', async ({
  player,
}) => {
  await muster(player);
  await player.launch();
  await player.tap(player.link('Tonight’s patrol'));
  await ready(player);
  await player.inspect();
  await expect(player.region('Night owls')).toContainText('Able');
  await expect(player.page.getByText(/^\d+ blinds$/)).toBeVisible();

  await player.visit(/Change$/);
  await player.field('Mission').selectOption('Raid');
  await player.field('Near edge').fill('1 ft');
  await player.tap('Make the patrol');
  await expect(player.page.getByRole('alert')).toContainText('at least 20 in');
  await player.tap(/Change$/, 'Add one');
  await player.field('Name').fill('Tannery');
  await player.field('Front × depth').fill('6 x 4 in');
  await player.tap('Add it');
  await player.field('Near edge').fill('4 ft');
  await player.tap('Make the patrol');
  await ready(player);
  await expect(player.region('The table')).toContainText('48 in by 48 in');
  await expect(player.region('Briefing')).toContainText('the Tannery');

  const story = await player.region('Briefing').innerText();
  await player.page.reload();
  await ready(player);
  expect(await player.region('Briefing').innerText()).toBe(story);

  const name = await title(player).innerText();
  expect(await player.download('Share')).toContain(`name = "${name}"`);
  await player.tap('Edit');
  await expect(player.page).toHaveURL(/scenarios\/\d+$/);
  expect((await player.host.call({ type: 'own_scenarios' })).scenarios).toHaveLength(1);
});

test('a campaign’s patrol is played on the map, counts for it, and leads to the next', async ({ player }) => {
  await muster(player);
  const { id } = await player.host.call({ type: 'start_campaign', roster: 1 });
  await player.page.goto(`${player.host.url}#/campaigns/${id}`);
  await player.visit(player.link('Tonight’s patrol'));
  await ready(player);
  const name = await title(player).innerText();
  await player.tap('Start the battle');
  await expect(player.button('Deploy as shown')).toBeVisible();

  await player.host.call({ type: 'act', battle: 1, command: { type: 'concede', side: 0 } });
  await player.page.reload();
  await player.tap('Count it for Night owls', player.link('Tonight’s patrol'));
  await ready(player);
  await expect(player.region('Briefing')).toContainText(`“${name}”`);
  await expect(player.region('Night owls')).toContainText('On call: Smoke');
});
