// The pictures of the editors. Each follows the example on its page of the manual.
import { readFileSync } from 'node:fs';
import { expect, file, test } from '../browser/player';
import { root } from '../programs';
import { scrollTo, snap } from './camera';

test('a roster', async ({ player, page }) => {
  await page.goto(`${player.host.url}#/rosters`);
  await player.tap('Import');
  const list = '1st Squad (veteran) [120 pts]\n- 9x Rifleman\n- 1x Bren\nSherman [200 pts]';
  await page.getByLabel('Or paste a list').fill(list);
  await player.tap('Read the list');
  await snap(player, 'import');
  await page.goto(`${player.host.url}#/rosters`);
  await player.tap('New roster');
  await snap(player, 'templates');
  await player.tap('Rifle squad', 'Rifle squad', 'Tank', /^Done/);
  await player.field('Name of the roster').fill('Third Platoon');
  await player.field('Name of the roster').blur();
  await snap(player, 'roster');
});

test('house rules and a playtest', async ({ player, page }) => {
  await page.goto(`${player.host.url}#/rules`);
  await snap(player, 'rule-sets');
  await player.tap('New rule set');
  await player.field('Name of the rule set').fill('Thursday night');
  await player.tap(/^Damage/, player.toggle(/^Each hit takes a damage check/));
  await scrollTo(player.toggle(/^Each hit takes a damage check/));
  await snap(player, 'house-rules');
  await player.button(/^Playtest/).click();
  await player.field('Try the rules on').selectOption('The Cider Orchard');
  await expect(player.button('200 more')).toBeVisible({ timeout: 150_000 });
  await snap(player, 'playtest');
  await page.goto(`${player.host.url}#/rules`);
  await player.tap('More for Thursday night');
  await snap(player, 'export');
});

test('the scenario editor', async ({ player, page }) => {
  await page.goto(`${player.host.url}#/scenarios`);
  await player.tap('New scenario', 'The Cider Orchard');
  await snap(player, 'scenario');
  await player.tap(/^Grenadiers/, 'Add units', 'Tank', /^Done/, /^5 Tank/);
  await player.tap(player.toggle(/^A reinforcement/), 'Done', 'Play it');
  await expect(player.button('Start the battle')).toBeVisible();
  await page.goto(`${player.host.url}#/scenarios`);
  await player.tap('New scenario', 'Salvage', /^Special rules/);
  await scrollTo(player.button(/^Start hexes/).first());
  await snap(player, 'ogre-editor');
});

test('a scenario file', async ({ player }) => {
  const page = readFileSync(`${root}/docs/manual/scenario-files.md`, 'utf8');
  await player.launch();
  await player.field('Open a file').setInputFiles(file(page.split(/```(?:toml)?/)[1]));
  await player.tap('Play it');
  await scrollTo(player.page.getByText('Picket').first());
  await snap(player, 'ford');
});
