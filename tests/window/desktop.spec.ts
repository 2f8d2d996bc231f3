// The window among other programs, on a message bus of the test's own.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { test as base, expect } from '@playwright/test';
import { built, kill } from '../programs';
import { Window } from './webdriver';

/** It starts no services. */
const BUS = `<busconfig><listen>unix:tmpdir=${tmpdir()}</listen><policy context="default">
  <allow send_destination="*" eavesdrop="true"/><allow eavesdrop="true"/><allow own="*"/>
</policy></busconfig>`;

const test = base.extend<{ bus: string; window: Window }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern
  bus: async ({}, use, info) => {
    writeFileSync(info.outputPath('bus.xml'), BUS);
    const args = [`--config-file=${info.outputPath('bus.xml')}`, '--print-address'];
    const daemon = spawn('dbus-daemon', args, { detached: true });
    await use(String(await once(daemon.stdout, 'data')).trim());
    await kill(daemon);
  },
  window: async ({ bus }, use, info) => {
    const window = new Window(info.outputPath('home'), bus);
    await use(window);
    await window.kill();
  },
});

test('a second launch gives way to the first, which keeps the screen on in a battle', async ({
  bus,
  window,
}) => {
  const monitor = spawn('dbus-monitor', ['--address', bus], { detached: true });
  let heard = '';
  monitor.stdout.on('data', (text) => (heard += text));
  await window.launch();
  await window.tap('Start here');

  expect(spawnSync(built('adjutant'), { env: window.env, timeout: 60_000 }).status).toBe(0);
  await expect.poll(() => heard).toContain('member=ExecuteCallback');

  expect(heard).not.toContain('A battle is open');
  await window.tap('Start the battle');
  await expect.poll(() => heard).toMatch(/ScreenSaver; member=Inhibit\s.*Adjutant.*\s.*A battle is open/);
  await kill(monitor);
});

test('the window comes back at its last size, even after it is killed', async ({ window }) => {
  const size = () => window.run('return [innerWidth, innerHeight]');
  await window.launch();
  await window.tap('Start here');
  expect(await size()).toEqual([1280, 820]);

  const ours = ['search', '--all', '--onlyvisible', '--pid', String(window.pid()), '--name', 'Adjutant'];
  execFileSync('xdotool', [...ours, 'windowsize', '900', '700']);
  await expect.poll(size).toEqual([900, 700]);
  const noted = `${window.env.XDG_CONFIG_HOME}/games.adjutant.companion/.window-state.json`;
  await expect(() => expect(readFileSync(noted, 'utf8')).toContain('900')).toPass({ timeout: 15_000 });

  await window.kill();
  await window.launch();
  await expect.poll(size).toEqual([900, 700]);
});
