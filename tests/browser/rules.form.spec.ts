// A club writes its own rules in the form, with no file.
import { expect, test, type Player } from './player';

async function enter(player: Player, label: string, number: number) {
  await player.field(label).fill(String(number));
  await player.field(label).press('Enter');
}

const storedRules = async ({ host }: Player) =>
  (await host.call({ type: 'rule_set', rule_set: 1 })).draft.rules;

test('the form shows only what applies, works a shot, and gives a refused mix its reason at its field', async ({
  player,
  page,
}) => {
  await page.goto(`${player.host.url}#/rules`);
  await player.tap('New rule set', /^Who acts/);
  await expect(player.field('End cards')).toHaveCount(0);
  await player.pick('Units act by', 'A card for each unit');
  await player.tap('End cards: more');
  await expect(player.button('Card 1: higher')).toHaveCount(0);
  await player.tap('Which end card ends the round: more');
  await expect(player.region('Who acts')).toContainText('(2) cannot be above the number of end cards (1)');
  const shot = player.region('A worked shot');
  await expect(shot).toContainText('None, until the rules are mended');
  await player.tap('End cards: more', /^Who acts/, 'Movement');
  await player.pick('On foot: measured in', 'in');
  await enter(player, 'On foot', 6);

  await player.tap(/^Movement/, 'Shooting');
  await player.pick('It comes from', 'A table of range bands');
  await player.visit('Add a band', 'Add a band');
  await expect(shot).toContainText(/12 in\s*Hit 4\+ · Damage D6\s*3\.7/);
  await player.tap(/^Shooting/, 'Saves');
  await expect(player.field('Sides of the save die')).toHaveCount(0);
  await player.visit(player.toggle(/^The target rolls to save/), player.button(/^A worked shot/));
  await expect(shot).toContainText(/Hit 4\+ · Save 4\+ · Damage D6\s*1\.9/);
  await expect(shot).toContainText('To save: the target rolls a D6 for each hit');

  await player.tap(/^A worked shot/, /^Saves/, 'Morale', 'Morale dice: more');
  await enter(player, 'Sides of the morale die', 6);
  await player.tap(/^Morale 2 changed/, /^Rules › Morale › Target for green troops: 2D6 goes up to 12/);
  await expect(player.field('Target for green troops')).toBeFocused();
  await player.visit('Scale the standard figures to the dice');
  await expect(player.region('Before it can be played')).toHaveCount(0);

  await player.tap('Markers', 'Add a marker');
  await player.field('Name').fill('Shock');
  await player.visit('Gained when hit: more', 'Its morale: less');
  await player.tap('Done');
  await expect
    .poll(() => storedRules(player))
    .toMatchObject({
      activation: { system: 'cards', end_cards: 2, ending_card: 2 },
      movement: { foot: '6 in' },
      shooting: { need: { bands: [{ up_to: 3 }, { up_to: 6, need: 5 }] } },
      morale: { dice: 2, die: 6, regular: 8 },
      markers: { shock: { gain_on_hit: 1, morale: -1 } },
    });
});

test('a copy of a bundled set gains a quality, which a unit takes with stats of its own', async ({
  player,
  page,
}) => {
  await page.goto(`${player.host.url}#/rules`);
  await player.tap(/^Alternating/, /^Qualities/, 'Add a quality');
  await player.field('Name').fill('Elite');
  await enter(player, 'To hit', 2);
  await player.tap('Done', /^A worked shot/);
  await player.pick('Firers', 'Elite');
  await expect(player.region('A worked shot')).toContainText('Hit 2+');

  const draft = { units: [{ name: 'Able', figures: [{ count: 5 }] }] };
  await player.host.call({ type: 'write_roster', name: 'Mine', draft });
  await page.goto(`${player.host.url}#/rosters/1`);
  await page.reload();
  await player.tap(/^1 Able/);
  await player.pick('Quality under house rules', 'Elite');
  await player.visit(player.toggle(/^Own stats/), player.toggle(/^Wounds/), player.toggle(/^Move/));
  await player.tap('Move: more', 'Done');
  await expect(player.button(/^1 Able/)).toContainText('5 elite');

  const source = { quick: ['Blue', 'Red'].map((name) => ({ name, force: { roster: 1 } })) };
  const { view } = await player.host.call({ type: 'new_battle', source, rule_set: 1, seed: '7' });
  expect(view.units[0]).toMatchObject({ quality_name: 'Elite', wounds: { each: 2 } });
  expect(JSON.stringify(view.units[0])).toContain('12 in');
});
