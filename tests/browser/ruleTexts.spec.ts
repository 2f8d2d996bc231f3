import { expect, orchard, test } from './player';

test('the rule texts follow the rule set, with its tables', async ({ player }) => {
  await player.joinBattle({ ...orchard, rule_set: 'alternating' });
  await player.visit('Menu', 'Rules');
  await expect(player.sheet.getByRole('heading', { name: 'Saves' })).toBeVisible();
  await expect(player.sheet.getByRole('row').first()).toHaveText(
    /Quality\s*Hits on\s*Save\s*Wounds\s*Morale/,
  );
  await expect(player.sheet).not.toContainText(/cycle|Initiative/);
});
