// The one scenario editor.
import type { Locator } from '@playwright/test';
import { expect, test, type Player } from './player';

async function edit(player: Player, draft: object) {
  const { id } = await player.host.call({ type: 'write_scenario', draft });
  await player.page.goto(`${player.host.url}#/scenarios/${id}`);
  await expect(player.field('Name of the scenario')).toBeVisible();
  return async () => (await player.host.call({ type: 'draft_scenario', source: { own: id } })).draft;
}

async function copyOf(player: Player, scenario: string) {
  return (await player.host.call({ type: 'draft_scenario', source: { scenario } })).draft;
}

async function type(player: Player, label: string, text: string) {
  await player.field(label).last().fill(text);
  await player.settled();
}

test('an Ogre scenario with a secret, a roll table and a clock is built from nothing, and played', async ({
  player,
  page,
}) => {
  await page.goto(`${player.host.url}#/scenarios`);
  await player.tap('New scenario', 'Ogre');
  await type(player, 'Name of the scenario', 'The Courier');
  await expect(player.button('Play it')).toBeDisabled();
  await player.visit(player.button('Add a unit', player.region('Blue')));
  await player.pick('Type', 'GEV');
  await player.tap('How many: more', 'Done', player.button('Add a unit', player.region('Red')), 'Done');

  await player.tap('Marks', 'Add a mark');
  await type(player, 'Name', 'The plans');
  await player.pick('Known to', 'Blue');
  await player.tap('Done', /^Counters/, 'Add a counter');
  await type(player, 'Name', 'Storm');
  await player.tap(/^As a clock/);
  await type(player, 'As it is written', '3');

  await player.tap('Done', 'Tables', 'Add a table');
  await type(player, 'Name', 'Weather');
  for (const [text, by] of [['Drizzle', 1] as const, ['Thunder', 2] as const]) {
    await player.tap('Add a row');
    if (by === 1) await player.tap(player.toggle(/^On a roll/), ...Array(2).fill('On a roll of up to: more'));
    await type(player, 'What the players read', text);
    await player.pick('Add an effect', 'Add to a counter');
    if (by === 2) await player.visit('By: more');
  }

  await player.tap('Done', 'Special rules', 'Add a special rule');
  await type(player, 'Name', 'The courier');
  await player.pick('When', 'All are ready for the first turn');
  await player.pick('For', 'Blue');
  await player.pick('Add an effect', 'Pick a unit at random');
  await player.pick('Add an effect', 'Give a mark');
  await player.tap(player.button('Drop This side').last());
  await player.pick('To: add', 'The other unit');
  await player.visit('Done', 'Add a special rule');
  await type(player, 'Name', 'The storm');
  await player.pick('When', 'A turn ends');
  await player.pick('Add an effect', 'Roll on a table');

  await player.tap('Done', 'Turns and victory', player.toggle(/^Last turn/), /^It ends as soon as/);
  await player.pick('Add to the formula', 'Storm');
  await player.visit(...Array(2).fill('It ends as soon as: more'), 'It ends as soon as: done');
  await player.tap('Add a level of victory');
  await type(player, 'Name', 'The plans get through');
  await player.pick('Winner', 'Blue');
  await player.tap('If at the end: Always');
  await player.pick('Add to the formula', 'Units left (…)');
  await player.pick('Which units: add', 'The plans');
  await player.tap('Add it');
  await expect(player.sheet).toContainText('Units left (The plans) ≥');
  await player.tap('Done', 'Story');
  await type(player, 'Briefing', 'The storm must break by turn ');
  await player.pick('Put in a figure', 'Last turn');
  await player.tap('Last turn: less', 'Play it');

  await expect(player.region('Briefing')).toContainText('The storm must break by turn 9');
  await player.choose('Dice', 'Real: faces');
  await player.tap('Start the battle', 'Begin');
  const seenBy = async (side: number) =>
    JSON.stringify((await player.host.call({ type: 'view', battle: 1, seat: { side } })).view.units);
  expect([await seenBy(0), await seenBy(1)].map((it) => it.split('The plans').length - 1)).toEqual([1, 0]);
  await player.tap('End turn', /^2/);
  await expect(player.news).toContainText('Drizzle');
  await expect(player.button(/Storm\s*1.*3/)).toBeVisible();
  await player.tap('End turn', /^5/);
  await expect(page.getByRole('main')).toContainText('The plans get through');
});

test('by keyboard alone, a warning leads to its field, and a counter is added', async ({ player, page }) => {
  const draft = await copyOf(player, 'open-field');
  const rows = [{ text: 'Calm' }, { text: 'Gale', effects: [{ bring: { type: 'zeppelin' } }] }];
  const stored = await edit(player, { ...draft, tables: { wind: { name: 'Wind', rows } } });
  async function tabTo(target: Locator) {
    for (let left = 80; !(await target.evaluate((it) => it === document.activeElement)); left--) {
      expect(left).toBeGreaterThan(0);
      await page.keyboard.press('Tab');
    }
  }

  await tabTo(player.button(/^Wind › Row 2 › Bring on units of one type: it names a type/));
  await page.keyboard.press('Enter');
  const effect = player.sheet.getByRole('group', { name: 'Bring on units of one type' });
  await expect(effect.getByText('It names a type that is not in the scenario.')).toBeInViewport();
  await expect(effect.getByLabel('Type', { exact: true })).toBeFocused();
  await player.inspect();
  await page.keyboard.type('Tru');
  await expect(player.button('Play it')).toBeEnabled();
  await page.keyboard.press('Escape');
  await expect(player.button(/^Wind/)).toBeFocused();

  await player.button(/^Counters/).press('Enter');
  await tabTo(player.button('Add a counter'));
  await page.keyboard.press('Enter');
  await expect(player.field('Name')).toBeFocused();
  await page.keyboard.type('Fuel');
  await tabTo(player.button('At the start: more'));
  await page.keyboard.press('Space');
  await expect
    .poll(async () => (await stored()).counters)
    .toMatchObject({ fuel: { name: 'Fuel', start: 1 } });
});

test('a side that is like another says so, a city is drawn on any map, and a variant keeps its own changes', async ({
  player,
}) => {
  const draft = await copyOf(player, 'open-field');
  draft.sides[1] = { id: 'red', name: 'Red', like: 'blue' };
  draft.board.maps = [{ name: 'G1' }, { name: 'G2', east: 22 }];
  const stored = await edit(player, draft);
  await player.tap('Red The same as Blue');
  await expect(player.button(/^Budget/)).toHaveCount(0);
  await player.pick('The same as', 'No other');
  await player.tap(/^Budget/, 'Armour units: more', 'City', 'G2', 'G2 1212, clear');
  await player.tap('Variants', 'Add a variant', player.button(/^Turns and/, player.sheet));
  await player.visit(...Array(2).fill('Last turn: more'));
  await expect(player.button('Last turn: back to 10')).toBeVisible();
  await expect.poll(stored).toMatchObject({
    last_turn: 10,
    sides: [{ budget: { armour: 20 } }, { like: null, budget: { armour: 21 } }],
    city: { hexes: ['G2 1212'] },
    variants: { variant: { changes: { last_turn: 12 } } },
  });
  await player.tap(player.button('Undo the last change', player.sheet));
  await expect(player.field('Last turn')).toHaveValue('11');
});

test('a unit has one colour in the editor and the battle, and a scenario’s measure outlasts a habit', async ({
  player,
  page,
}) => {
  await player.launch();
  await player.tap(player.link('The Cider Orchard'));
  await player.choose('Ranges', 'Centimetres');
  const units = Array.from({ length: 9 }, (_, at) => ({ name: `Squad ${at + 1}`, figures: [{}] }));
  const sides = [units, [{ name: 'Foe', figures: [{}] }]].map((units, at) => ({
    id: `s${at}`,
    name: `Side ${at}`,
    units,
  }));
  await edit(player, { game: 'firefight', name: 'Nine', sides });
  await player.tap(/^Side 0/, /^Weather/);
  const colour = await player
    .button(/^9 Squad 9/)
    .locator('[data-colour]')
    .first()
    .getAttribute('data-colour');
  await player.choose('Ranges are in', 'Hexes');
  await player.choose('Ranges are in', 'Inches');
  await player.tap('Play it');
  await expect(player.button('Inches')).toHaveAttribute('aria-pressed', 'true');
  await player.tap('Start the battle');
  await expect(page.getByRole('button', { name: /Squad 9/ }).locator('b[data-colour]')).toHaveAttribute(
    'data-colour',
    colour ?? '',
  );
});
