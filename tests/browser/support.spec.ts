import { expect, test } from './player';

const mission = (more = '') => ({
  source: {
    file: {
      text: `game = "firefight"
name = "Support"
rules.specials = "off"
${more}
buildings = [{ name = "Mill", size = "225 x 100 mm", material = "wood" }]
support.mortars = { name = "Mortars", side = "blue", uses = 2, callers = ["Able"] }
support.flares = { name = "Flares", side = "blue", kind = "flare", radio = false, delay = 0 }
[[sides]]
id = "blue"
name = "Blue"
units = [
  { name = "Able", figures = [{ count = 6 }] },
  { name = "Baker", figures = [{ count = 6 }], inside = "Huey" },
  { name = "Huey", vehicle = { kind = "helicopter", weapons = ["lmg"] } },
]
[[sides]]
id = "red"
name = "Red"
units = [{ name = "Whiskey", figures = [{ count = 6 }] }, { name = "Xray", figures = [{ count = 6 }] }]`,
    },
  },
  settings: { dice: 'faces' },
});
const four = { type: 'play_card', card: 4 };

test('mortars are called in two taps, keep their target, count down and land', async ({ player }) => {
  await player.joinBattle(mission(), [four]);
  const taps = await player.tapsFor(async () => {
    await player.visit(/^Mortars/);
    await player.tap(player.button(/Whiskey/, player.sheet));
  });
  expect(taps).toBe(2);
  await player.tap('5');
  await expect(player.page.getByRole('list', { name: 'On its way' })).toHaveText(/Mortars\s*next round/);

  await player.tap(/^Mortars/);
  await expect(player.sheet).not.toContainText('Whiskey');
  await player.visit('Blue only: show the target');
  await expect(player.sheet).toContainText('It comes next round, on the position of Whiskey.');
  await player.page.keyboard.press('Escape');

  await player.tap('End turn', 'Play the 4', 'End turn', '4', '1');
  const panel = player.region('Support lands');
  await expect(player.button(/Whiskey/, panel)).toHaveAttribute('aria-pressed', 'true');
  await player.visit(player.button(/Able/, panel));
  await player.tap('That is all: 2');
  await expect(player.region('Roll')).toContainText('Mortars: hits on Able');
  await player.tap('Undo');
  await expect(panel).toBeVisible();
});

test('a helicopter lands its squad, and a flare lifts the night', async ({ player }) => {
  const night = 'rules.markers.night = { name = "Night", on_table = true, most = 1, longest_range = 3 }';
  await player.joinBattle(mission(night), [four]);
  await expect(player.unit('Huey')).toContainText('Flying');
  await player.tap(player.unit('Huey'), 'Land', player.unit('Baker'), 'Get out');
  await expect(player.unit('Huey')).toContainText('Landed');
  await player.tap(player.unit('Able'), 'More', /^Call Flares/, 'Send it up');
  await player.inspect();
  await expect(player.region('On the table')).toContainText('Put on 1 Flare marker.');
  await expect(player.button(/^Flares/)).toContainText('Used up');
});
