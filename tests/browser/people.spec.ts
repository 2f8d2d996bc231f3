// Civilians, escorts, exits and prisoners.
import { expect, test } from './player';

const text = `
game = "firefight"
name = "Raid"
rules = { hand = [4], specials = "off", prisoners = { enabled = true, points_off = 5 } }
buildings = [{ name = "Garage", size = "6 x 3 in", material = "wood" }]
civilians = [
  { name = "Aid workers", figures = 2, inside = "Garage", escorted_by = ["blue"], rescue = 10 },
  { name = "Villagers", figures = 6, harm = 3 },
]
exits = [{ name = "The east road", sides = ["blue"] }]

[[sides]]
id = "blue"
name = "Blue"
units = [{ name = "Able", figures = [{ count = 4 }] }, { name = "Baker", figures = [{ count = 4 }] }]

[[sides]]
id = "red"
name = "Red"
units = [
  { name = "Xray", figures = [{ count = 5 }] },
  { name = "Yankee", figures = [{ count = 5 }] },
  { name = "Zulu", figures = [{ count = 3 }] },
]
`;
const card = { type: 'play_card', card: 4 };

test('civilians are endangered and rescued, and prisoners are taken and walked off', async ({
  player,
  page,
}) => {
  await player.joinBattle({ source: { file: { text } }, settings: { dice: 'totals' } }, [
    card,
    { type: 'correct', correction: { type: 'morale', unit: 4, morale: 'broken' } },
  ]);
  const [able, baker] = ['Able', 'Baker'].map((name) => player.unit(name));
  const toDo = player.region('On the table');

  await player.visit(able, player.unit('Xray'), player.toggle('Near Villagers'));
  await player.tap(/^up to 8 in/, '0');
  await expect(player.news).toContainText('roll a D6');
  await player.visit('1');
  await player.tap('0', '1');
  await expect(player.news).toContainText('Villagers have 1 civilian wounded');

  await player.visit(able, 'More');
  await player.tap(/^Escort Aid workers/);
  await expect(able).toContainText('with Aid workers');
  await player.visit(baker, player.unit('Zulu'), 'Assault');
  await player.tap('Take them prisoner');
  await expect(toDo).toContainText('Prisoners: put them with Baker.');

  await player.lookAt('Civilians and buildings');
  await player.visit(player.region('Civilians').getByRole('button', { name: /Aid workers/ }));
  await player.field('Escorted by').selectOption('Baker');
  await player.tap('Close', 'End turn', 'Play the 4', 'End turn', 'Play the 4', baker, 'More');
  await expect(player.button(/^Leave by the east road/)).toContainText('with Zulu and Aid workers');
  await player.tap(/^Leave by the east road/, 'Undo', baker, 'More', /^Leave by the east road/);
  await page.reload();
  await player.tap(able, 'More', /^Leave by the east road/, 'End turn', 'Play the 4', 'End turn');
  await expect(player.region('Result')).toContainText('Ahead on points after the withdrawal.');
  await player.visit('Report');
  const score = player.sheet.getByRole('table', { name: 'Score' });
  for (const term of ['Aid workers: 2 rescued', 'Villagers: 1 harmed', '3 prisoners brought off'])
    await expect(score).toContainText(term);
});
