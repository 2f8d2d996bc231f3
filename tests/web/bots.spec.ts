// The bots play in the web app's one worker.
import { crossroads, deployed } from '../browser/mapTable';
import { expect, test } from './phone';

test('the solo opponent gives an order on the map, and a playtest plays its games', async ({ phone }) => {
  const player = await phone.launch();
  await phone.readyForOffline();
  const battle = await phone.call({
    type: 'new_battle',
    ...crossroads(),
    settings: { solo: [null, 'steady'] },
    seed: '7',
  });
  for (const command of [...deployed, { type: 'play_card', card: 1 }])
    await phone.call({ type: 'act', battle: battle.id, command });
  await phone.page.evaluate(`location.hash = '#/battle/${battle.id}'`);
  await player.tap('End turn');
  await expect(player.region('The app’s move')).toContainText(/^(Yankee|Zulu) (fires|moves)/);

  const sides = [12, 3].map((count) => ({
    id: `of-${count}`,
    name: `Side of ${count}`,
    units: [{ name: 'Squad', figures: [{ count }] }],
  }));
  await phone.call({ type: 'write_scenario', draft: { game: 'firefight', name: 'Test', sides } });
  await phone.page.evaluate(`location.hash = '#/scenarios/1'`);
  await player.button(/^Playtest/).click();
  await expect(player.sheet).toContainText('200 games played', { timeout: 90_000 });
  await expect(player.sheet).toContainText('Side of 12 has the better of it');
});
