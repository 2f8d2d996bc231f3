// The solo opponent's fire from watch.
import { expect, test } from './player';

const text = `
game = "firefight"
name = "Watched"
rules = { activation.system = "alternate", reaction.enabled = true, specials = "off" }
sides = [
  { id = "blue", name = "Blue", units = [{ name = "Able", figures = [{ count = 9 }] }] },
  { id = "red", name = "Red", units = [{ name = "Zulu", figures = [{ count = 3 }] }] },
]
`;

test('the player says when its watcher sees a unit, and it fires', async ({ player }) => {
  await player.joinBattle({ source: { file: { text } }, settings: { solo: [null, 'steady'] }, seed: '7' }, [
    { type: 'correct', correction: { type: 'watch', unit: 1, watching: true } },
  ]);
  await player.visit(player.unit('Able'), 'Move');
  await expect(player.button('End turn')).toBeEnabled();
  await player.visit('Can Zulu, on watch, see Able?');
  const enemies = player.region('Question').getByRole('group', { name: 'Enemies' });
  await player.tap(enemies.getByRole('button').first(), 'up to 16 in');
  await expect(player.news).toContainText('Zulu fires from watch at Able (16 in');
});
