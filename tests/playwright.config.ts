import { execSync } from 'node:child_process';
import { defineConfig } from '@playwright/test';
import { HOST_NAME } from './browser/wifi';

/** The system's browser, so that nothing has to be downloaded. Without one, Playwright's own. */
function chromium() {
  const names = 'chromium-headless-shell chromium chromium-browser google-chrome';
  const found = execSync(`command -v ${names} || true`, { shell: 'bash' });
  return process.env.CHROMIUM || found.toString().split('\n')[0] || undefined;
}

export default defineConfig({
  outputDir: '../test-results',
  fullyParallel: true,
  forbidOnly: true,
  // One more than two cores, since each spends a third of its time waiting.
  workers: 3,
  timeout: 180_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    actionTimeout: 20_000,
    reducedMotion: 'reduce',
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: chromium(),
      // Words are measured, and a phone does not hint its type.
      args: [`--host-resolver-rules=MAP ${HOST_NAME} 127.0.0.1`, '--font-render-hinting=none'],
    },
  },
  projects: [
    {
      name: 'phone',
      testDir: 'browser',
      testIgnore: 'phones.*',
      use: { viewport: { width: 360, height: 640 }, hasTouch: true },
    },
    {
      name: 'desktop',
      testDir: 'browser',
      // The rest play alike at any size, and the phone has them.
      testMatch: ['aftermath.*', 'battles.*', 'beyond.*', 'look.*', 'ogre.spec.*', 'phones.*'],
      use: { viewport: { width: 1440, height: 900 } },
    },
    {
      name: 'tablet',
      testDir: 'browser',
      testMatch: 'look.*',
      // A theme changes no layout.
      grepInvert: /: dark/,
      use: { viewport: { width: 820, height: 1180 } },
    },
    { name: 'random', testDir: 'random' },
    { name: 'web', testDir: 'web', use: { viewport: { width: 360, height: 640 }, hasTouch: true } },
    { name: 'window', testDir: 'window' },
    { name: 'platforms', testDir: 'platforms', testIgnore: 'television.*' },
    { name: 'television', testDir: 'platforms', testMatch: 'television.*' },
  ],
});
