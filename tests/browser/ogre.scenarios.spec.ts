// The book's scenarios on one device.
import { expect, test } from './player';

test('Luck of the Draw is played alone, and the app runs the enemy', async ({ player, page }) => {
  const finds = (unit: string, how = 'Ends its move next to a hotspot') => [player.unit(unit), how] as const;
  await player.launch();
  await player.visit(player.link('Luck of the Draw'));
  await expect(player.region('Our rulings')).toContainText('rows for 8 to 12');
  await player.choose('Dice', 'Real: faces');
  await player.tap('Start the battle');
  await player.told('Put 8 hotspots beside the route.', '1', '1');
  await player.told('Patrol: move.', 'Begin');

  const taps = await player.tapsFor(() => player.told('Nothing.', ...finds('GEV 5'), '2'));
  expect(taps).toBe(3);
  await player.visit(...finds('Light Tank 9'), '6');
  await player.told('Enemy gains Heavy Tank', 'Forest');
  await player.told('Heavy Tank 1 fires at Light Tank 9: 4 against 2.', '3');
  await player.told('Light Tank 9 is destroyed.', '4: X');

  await player.tap(...finds('Superheavy Tank 1', 'Enters a hotspot'), '3');
  await player.told('Infantry 2 fires at Superheavy Tank 1', 'Clear');
  await player.told(
    'The overrun is over.',
    player.unit('Superheavy Tank 1'),
    player.unit('Infantry 2'),
    'Fire',
  );
  await player.visit(/Hotspots to find\s*5/);
  await player.tap('Close', 'End turn');

  await expect(player.news).toContainText('Patrol: move.');
  await player.tap('End turn');
  await expect(player.region('On the table')).toContainText('Heavy Tank 1 falls back');
  await expect(player.region('Question')).toContainText('Heavy Tank 1 fires');
  await player.visit('GEV 6');
  await player.told('GEV 6 is disabled.', '2: D');
  await player.told(
    'Heavy Tank 1 is destroyed.',
    'Fire phase',
    player.unit('Heavy Tank 2'),
    player.unit('Heavy Tank 1'),
    '5: X',
  );
  await player.tap('1: NE', 'End turn');

  await player.visit('Declare');
  for (let left = 5; left > 0; left--) {
    await player.tap(player.button('GEV 5', player.region('Ends its move next to a hotspot')), '1');
    if (left > 1) await player.tap('Declare');
  }
  const survivors = [
    'Superheavy Tank 1',
    'Heavy Tank 2',
    'Heavy Tank 3',
    'Heavy Tank 4',
    'GEV 5',
    'GEV 6',
    'GEV 7',
    'GEV-PC 8',
  ];
  for (const unit of [...survivors, 'Light Tank 10', 'Light Tank 11', 'Light Tank 12'])
    await player.tap(player.unit(unit), 'Move it', 'Reach the far edge');
  await expect(player.region('Result')).toContainText('Decisive victory');
  await player.visit('The score');
  await expect(page.getByRole('dialog')).toContainText(
    /Enemy destroyed\s*8\s*Surviving\s*69\s*The route is clear\s*20/,
  );
});

test('a variant is chosen before the battle, and changes it', async ({ player }) => {
  await player.launch();
  await player.tap(player.link('Storming the Castle'));
  await player.field('Factions').selectOption('3');
  await expect(player.region('Briefing')).toContainText('Green');
  await player.visit('Start the battle');
  await player.tap('North-east', 'West', 'Begin');
  await player.visit('Menu', 'The scenario');
  await expect(player.sheet).toContainText('Enters and leaves in the south-east');
  await player.tap('Close');
  await player.told('fires them at', 'End turn');
  await expect(player.unit('Neutral gun 4')).toBeVisible();
});
