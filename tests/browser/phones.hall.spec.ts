// The hall game: the umpire's console, a projector and three phones.
import { test } from './guests';
import { expect } from './player';

test('an umpire, a projector and three phones play a turn, and hold the debrief', async ({
  player: umpire,
  scan,
}) => {
  await umpire.launch();
  await umpire.visit(umpire.link(/The New Dover Patrol/));
  await umpire.tap('Umpire this game', 'Open the lobby');
  await expect(umpire.region('Marine Battlegroup')).toBeVisible();
  await umpire.inspect();
  expect(await umpire.download('Print the table cards')).toMatch(/^%PDF/);
  const link = (name: string) => umpire.region(name).locator('code').innerText();
  const [command, marines, battalion] = [
    await scan(await link('Expeditionary Command')),
    await scan(await link('Marine Battlegroup')),
    await scan(await link('1st Defence Battalion')),
  ];
  const projector = await scan(await link('Ways in'), 'television');
  await projector.tap('Projector');
  for (const phone of [command, marines, battalion]) await phone.tap(/^Commander/);
  // One player, two teams.
  await command.page.goto(command.wifi.through(await link('Naval Command')));
  await command.tap(/^Commander/);
  await expect(umpire.region('Naval Command')).toContainText('Commander');

  await umpire.tap('Begin turn 1', 'Call for orders', 'Pause');
  await expect(projector.page.getByRole('timer')).toContainText(/Paused at\s*[45]:\d\d/);
  await umpire.tap('A minute more', 'Start');
  await expect(marines.page.getByRole('timer')).toContainText(/^\s*[56]:\d\d/);

  await marines.tap(/^A1/);
  await expect(marines.page.locator('.said')).toContainText('coast');
  await marines.visit(/^D5/, 'Ammo: more');
  await expect(marines.sheet).toContainText('Costs 3 AP, 2 Ammo');
  await marines.tap('Draft it');
  await expect(marines.region('Lock')).toContainText('Short of 3 AP, 2 Ammo');
  await marines.visit('Ask for it');

  await umpire.tap(/^Naval Command/, 'Override its stocks');
  const held = Number(await umpire.field('AP').inputValue());
  await command.tap(command.button('Pass', command.region('Naval Command')));
  await command.field('AP').fill('4');
  await command.field('Ammo').fill('2');
  await command.tap(command.button('Pass', command.sheet));
  // Or an override that was begun before the pass would undo it.
  await expect(umpire.field('AP')).toHaveValue(String(held + 4));
  await umpire.tap('Close', 'Back to the map');
  await command.field('Team').selectOption({ label: 'Naval Command' });
  await command.visit('Send 3 AP, 2 Ammo');
  await command.tap('Orders', /^D5/);
  const drafted = command.page.getByRole('list', { name: 'Our orders' });
  await expect(command.button('Draft it').or(drafted)).toBeVisible();
  if (await command.button('Draft it').isVisible()) await command.tap('Draft it');
  await expect(drafted).toBeVisible();
  await command.tap('Lock');
  await marines.tap('Lock');
  await expect(umpire.region('Not locked yet')).not.toContainText('Marine');

  // The battalion's superiors have no phone, so the umpire supplies it.
  await umpire.visit(/^1st Defence Battalion/, 'Override its stocks', 'Ammo: more');
  await umpire.tap('Set', 'Back to the map');
  await battalion.tap('Defend', 'Draft it');
  await expect(battalion.region('Lock')).toContainText('If attacked, R1 defends');
  await expect(battalion.page.locator('main')).not.toContainText('BM attacks');

  await umpire.visit('Resolve the turn');
  await expect(umpire.region('Preview')).toContainText('The scores are 8 against 5.');
  await expect(marines.region('Lock')).toContainText('Orders are closed');
  await umpire.region('Preview').getByLabel('Result').selectOption({ label: 'Win' });
  await expect(projector.region('Outcomes')).toBeHidden();
  await umpire.tap('Publish');
  await battalion.tap(battalion.region('Choice').getByRole('button', { name: 'C5' }));
  await marines.tap(marines.region('Choice').getByRole('button', { name: 'D5' }));
  await expect(projector.region('Outcomes')).toContainText('Win');
  await expect(projector.page.getByRole('meter', { name: 'RED support' })).toHaveAttribute(
    'aria-valuenow',
    '9',
  );
  await projector.inspect();
  await expect(marines.region('Outcomes')).toContainText('Port');
  await expect(marines.region('Outcomes')).not.toContainText('8 against 5');

  await umpire.tap('Announce');
  await umpire.field('Announcement').fill('Tea <b>is</b> served.');
  await umpire.tap('Send');
  await expect(projector.region('Announcement')).toContainText('Tea <b>is</b> served.');

  await umpire.visit('Menu', 'End the game and score it', 'End the game');
  for (const seat of [umpire, battalion]) await expect(seat.region('Result')).toContainText('RED wins');
  await battalion.inspect();
  const debrief = await umpire.download('Export the debrief');
  await projector.page.goto('about:blank');
  await projector.page.setContent(debrief);
  await expect(projector.page.getByRole('radio', { name: 'Turn 1' })).toBeChecked();
  await expect(projector.page.locator('body')).toContainText('Never reached the front');
});
