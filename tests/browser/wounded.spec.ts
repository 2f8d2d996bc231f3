// First aid, evacuation and named figures, from the roster to the campaign.
import { expect, test } from './player';

test('a squad is named in its roster, tends its wounded, and its campaign remembers them', async ({
  player,
  page,
}) => {
  const draft = { units: [{ name: 'Able', figures: [{ leader: true }, { count: 4 }] }] };
  await player.host.call({ type: 'write_roster', name: 'Platoon', draft });
  await player.launch();
  await player.tap(player.link('Rosters'), player.link(/^Platoon/), /^1 Able/, 'Names, roles and medics');
  const figures = (group: number) => page.getByRole('group', { name: `Figures ${group}` });
  await player.field('Name one of them').pressSequentially('Doc Kim');
  await player.tap(figures(2).getByRole('switch', { name: 'Medic' }));
  await player.field('Name one of them').fill('<b>Hale');
  await figures(3).getByLabel('Role').fill('Radio operator');
  await player.field('Suggest names').selectOption('French');
  await expect(figures(1).getByLabel('Called')).toHaveValue(/^Sgt \S+$/);
  await figures(4).getByLabel('Called').fill('Vega');
  await figures(5).getByLabel('Called').fill('Ortiz');
  await player.inspect();
  await player.tap('Done');
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();

  await player.host.call({ type: 'start_campaign', roster: 1 });
  const enemy = { name: 'Enemy', force: { squads: { squads: 1, figures: 5 } } };
  await player.joinBattle(
    {
      source: { quick: [{ name: 'Platoon', force: { campaign: 2 } }, enemy] },
      rules: { specials: 'off', wounded: { evacuation: true } },
      settings: { dice: 'faces' },
    },
    [{ type: 'play_card', card: 1 }],
  );
  const able = player.unit('Able');
  await player.tap(able, 'Wound one', able, 'Wound one', able, 'More');
  await player.visit(/^First aid/);
  await player.tap('5');
  await expect(player.region('On the table')).toContainText('Stand up 1: Vega.');
  await player.tap('Undo', 'Undo');
  await player.visit(able, 'More');
  await player.tap(/^Leave behind/);
  await expect(player.news).toContainText('Able leaves Vega and Ortiz behind.');
  await player.visit(able, 'Details');
  await expect(player.sheet).toContainText('<b>Hale, Radio operator, Rifle');
  await player.choose(/^Where 4: Vega/, 'With it');
  await player.tap('Close', 'More', /^Evacuate off the table/);
  await expect(player.region('On the table')).toContainText('Take off 1: Vega.');

  await player.host.call({ type: 'act', battle: 1, command: { type: 'concede', side: 1 } });
  await page.reload();
  await player.visit(/^Count it for Platoon/);
  await expect(page.getByRole('article', { name: 'Able' })).toContainText('Lost: Ortiz');
});
