// Undo in the editors, and two tabs on one thing.
import { expect, Player, test } from './player';

const [UNDO, REDO] = ['Undo the last change', 'Redo the change'];

async function editRoster(player: Player) {
  const units = ['Able', 'Baker'].map((name) => ({ name, figures: [{ count: 5 }] }));
  await player.host.call({ type: 'write_roster', name: 'Mine', draft: { units } });
  await player.page.goto(`${player.host.url}#/rosters/1`);
  await expect(player.region('Units')).toBeVisible();
}

/** "Mine: Able, Baker" for each. */
async function storedRosters({ host }: Player) {
  const told = async ({ id, name }: { id: number; name: string }) => {
    const { roster } = await host.call({ type: 'roster', roster: id });
    return `${name}: ${roster.units.map((unit: { name: string }) => unit.name).join(', ')}`;
  };
  return Promise.all((await host.call({ type: 'rosters' })).rosters.map(told));
}

test('a tap or a run of typing is one step, by button or by key, and a sheet stays on its unit', async ({
  player,
  page,
}) => {
  await editRoster(player);
  const stored = expect.poll(() => storedRosters(player));
  await expect(player.button(UNDO)).toBeDisabled();
  await player.button('Duplicate Able').press('Enter');
  await player.button(/^2 Baker/).press('Enter');
  await player.field('Name').press('End');
  await page.keyboard.type(' Boys');
  await stored.toEqual(['Mine: Able, Baker Boys, Able 2']);
  await page.keyboard.press('Control+z');
  await expect(player.field('Name')).toHaveValue('Baker');
  await page.keyboard.press('Control+Shift+z');
  await expect(player.field('Name')).toHaveValue('Baker Boys');

  await player.visit('Move up', player.button(UNDO, player.sheet));
  await expect(player.sheet).toHaveAccessibleName('2. Baker Boys');
  await player.tap('Done', /^3 Able 2/);
  await page.keyboard.press('Control+z');
  await page.keyboard.press('Control+z');
  await expect(player.sheet).toBeHidden();
  await stored.toEqual(['Mine: Able, Baker']);
  await expect(player.button(UNDO)).toBeDisabled();
  await page.keyboard.press('Control+y');
  await player.visit(REDO);
  await stored.toEqual(['Mine: Able, Baker Boys, Able 2']);
  await player.tap('Duplicate Able');
  await expect(player.button(REDO)).toBeDisabled();
});

test('a rule set’s change is undone, with the warning that it raised', async ({ player, page }) => {
  const draft = { name: 'Club', rules: { damage: { dead_up_to: 3, wounded_up_to: 3 } } };
  await player.host.call({ type: 'write_rule_set', draft });
  await page.goto(`${player.host.url}#/rules/1`);
  await player.tap(/^Damage/, /^Dead.*: more/);
  await expect(player.region('Before it can be played')).toBeVisible();
  await player.tap(UNDO);
  await expect(player.region('Before it can be played')).toBeHidden();
  await player.visit(REDO, player.link('Back to the list'));
  await expect(player.link(/^Club/)).toContainText('Cannot be played yet');
});

test('the Undo beside “Copied in” goes at the next change, which it would otherwise drop', async ({
  player,
  page,
}) => {
  await page.goto(`${player.host.url}#/scenarios`);
  await player.tap('New scenario', 'Firefight');
  await player.region('Red').getByLabel('Add a roster').selectOption('British rifle platoon, 1944');
  await expect(player.button('Undo')).toBeVisible();
  await player.field('Name of the scenario').fill('Later');
  await expect(player.button('Undo')).toHaveCount(0, { timeout: 2000 });
  await player.tap(UNDO);
  await expect(player.field('Name of the scenario')).toHaveValue('New scenario');
  await expect(player.region('Red')).toContainText('Sherman');
  await player.tap(UNDO);
  await expect(player.region('Red')).not.toContainText('Sherman');
});

test('a second tab’s save drops nothing of the first’s, and says what became of its own', async ({
  player,
  context,
}) => {
  await editRoster(player);
  const second = new Player(await context.newPage(), player.host);
  await second.sitDown();
  await second.page.goto(player.page.url());
  await expect(second.region('Units')).toBeVisible();
  const stored = expect.poll(() => storedRosters(player));
  await player.tap('Duplicate Able');
  await stored.toEqual(['Mine: Able, Baker, Able 2']);

  // With no click, so that the tab is not brought up to date first.
  await second.button('Duplicate Baker').dispatchEvent('click');
  await expect(second.page.getByRole('alert')).toContainText(
    '“Mine” has been changed elsewhere. Your version is saved as a copy, “Mine 2”.',
  );
  await second.inspect();
  await second.tap('Go on with mine', UNDO, 'Duplicate Baker', 'Duplicate Baker');
  await stored.toEqual(['Mine: Able, Baker, Able 2', 'Mine 2: Able, Baker, Baker 2, Baker 3']);
  await second.page.reload();
  await expect(second.field('Name of the roster')).toHaveValue('Mine 2');

  await player.host.call({ type: 'write_roster', roster: 1, name: 'Theirs', draft: { units: [] } });
  await player.page.evaluate(() => dispatchEvent(new Event('focus')));
  await expect(player.field('Name of the roster')).toHaveValue('Theirs');
  await player.tap(UNDO);
  await stored.toContain('Mine: Able, Baker, Able 2');
});
