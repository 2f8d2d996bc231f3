// A mission is written by choosing. Only names are typed.
import { expect, test, type Player } from './player';

async function add(player: Player, button: string, name: string) {
  await player.tap(button);
  await player.field('Name').fill(name);
  await player.settled();
}

/** Two squads, in the editor. Gives a way to read what is stored. */
async function plainScenario({ host, page }: Player) {
  const side = (name: string, unit: string) => ({
    id: name.toLowerCase(),
    name,
    units: [{ name: unit, figures: [{ count: 5 }] }],
  });
  const draft = { game: 'firefight', name: 'Raid', sides: [side('Blue', 'Able'), side('Red', 'Zulu')] };
  await host.call({ type: 'write_scenario', draft });
  await page.goto(`${host.url}#/scenarios/1`);
  return async () => (await host.call({ type: 'draft_scenario', source: { own: 1 } })).draft;
}

test('a plain scenario shows one shut fold for missions, and a variant’s edits stay in it', async ({
  player,
  page,
}) => {
  const stored = await plainScenario(player);
  await expect(page.locator('main h2')).toHaveText(
    'Blue Red Story Weather Buildings Objectives Events Mission House Counters Plan Variants'
      .split(' ')
      .map((it) => new RegExp(`^\\s*${it}`)),
  );
  await expect(page.locator('main h2 > [aria-expanded=true]')).toHaveCount(0);
  await player.tap(/^Blue/, /^1 Able/);
  await expect(player.sheet).not.toContainText(/hidden|tags|dumm/i);

  await player.tap('Done', /^Blue/, 'Variants', 'Add a variant', player.button(/^Red 1/, player.sheet));
  await player.tap(player.button(/^1 Zulu/));
  await player.visit('More', player.toggle(/^Hidden/), player.toggle(/^A reinforcement/));
  await expect.poll(stored).toMatchObject({
    sides: [{}, { units: [{ hidden: false, reserve: false }] }],
    events: [],
    variants: {
      variant: {
        changes: {
          sides: { red: { units: { Zulu: { hidden: true, reserve: true } } } },
          events: [{ effects: [{ arrive: ['Zulu'] }] }],
        },
      },
    },
  });
});

test('every part of a mission is set up with no formula typed, and played', async ({ player, page }) => {
  const stored = await plainScenario(player);
  await player.visit(/^Mission/, 'Fight it at night', /^Civilians/);
  await add(player, 'Add a group', 'Pilots');
  await player.pick('Can be escorted by: add', 'Blue');
  await player.tap('Points for rescuing one: more', 'Done', /^Exits/);
  await add(player, 'Add an exit', 'The beach');
  await player.tap('Done', /^Support on call/, 'Add an asset', 'Uses: more', 'Done', /^Templates/);
  await add(player, 'Add a template', 'Raiders');
  await player.visit('More', player.toggle(/^Hidden/));
  await player.tap('Done', 'Places');
  await add(player, 'Add a place', 'The woods');
  await player.tap(/^Closed while/);
  await player.pick('Add to the formula', 'Wounded figures of …');
  await player.pick('Which units: add', 'Zulu');
  await player.visit('Add it', '=', 'Closed while: more');
  await player.tap('Done', 'Roll tables');
  await add(player, 'Add a table', 'Trouble');
  await player.tap('Add a row');
  await player.pick('Add an effect', 'New units appear');
  await player.pick('For', 'Red');
  await player.pick('At: add', 'The woods');
  await player.tap(player.toggle(/^Figures in each/));
  await player.pick('Figures in each: dice', 'D3 +');
  await player.visit('Figures in each: more');
  await player.tap('Done', 'Prisoners', player.toggle(/^Prisoners are taken/));
  await player.tap(/^The wounded/, player.toggle(/^The wounded can be/), /^Events/);
  await add(player, 'Add an event', 'A raid');
  await player.tap('As soon as: less', 'More');
  await player.pick('It happens', 'Each round');
  await player.pick('Add an effect', 'Roll on a table');
  await player.tap('Done', /^Red 1/, /^Name, orders/, 'More', 'Dummies: more');

  await expect.poll(stored).toMatchObject({
    civilians: [{ escorted_by: ['blue'], rescue: 1 }],
    support: { mortars: { uses: 2 } },
    places: { the_woods: { closed: 'wounded(zulu) == 2' } },
    tables: { trouble: { rows: [{ effects: [{ raise: { template: 'raiders', size: 'D3+1' } }] }] } },
    rules: { prisoners: { enabled: true }, wounded: { evacuation: true } },
  });
  await player.tap('Play it', 'Start the battle');
  await expect(page.getByRole('main')).toContainText('Blind 3 appears at the woods');
});
