import { defineConfig } from '@playwright/test';
import tests from '../playwright.config';

export default defineConfig({
  ...tests,
  outputDir: '../../target/bench',
  fullyParallel: false,
  workers: 1,
  timeout: 900_000,
  reporter: './figures.ts',
  projects: [
    {
      testMatch: '*.bench.ts',
      // The tests turn animations off, but a player's taps pay for them.
      use: { viewport: { width: 360, height: 640 }, hasTouch: true, reducedMotion: 'no-preference' },
    },
  ],
});
