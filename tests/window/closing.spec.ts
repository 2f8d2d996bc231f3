import { copyFileSync, existsSync, mkdirSync } from 'node:fs';
import { execFileSync } from 'node:child_process';
import { expect, test } from '@playwright/test';
import { built } from '../programs';
import { Window } from './webdriver';

test('a window that is asked to stop leaves everything in the database’s own file', async () => {
  const home = test.info().outputPath('home');
  const [window, database] = [new Window(home), `${home}/data/adjutant/adjutant.db`];
  try {
    await window.launch();
    await window.tap('Start here', 'Start the battle', 'Play the 2');
    await expect.poll(() => window.text()).toContain('activate up to 2 units');
    expect(existsSync(`${database}-wal`)).toBe(true);
    process.kill(window.pid(), 'SIGTERM');
    await expect.poll(() => existsSync(`${database}-wal`)).toBe(false);
  } finally {
    await window.kill();
  }
  mkdirSync(`${home}/copy`);
  copyFileSync(database, `${home}/copy/adjutant.db`);
  const listed = execFileSync(built('adjutant-cli'), ['battle', 'list', '--json', '--data', `${home}/copy`]);
  expect(JSON.parse(String(listed))).toHaveLength(1);
});
