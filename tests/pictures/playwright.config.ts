import { defineConfig } from '@playwright/test';
import tests from '../playwright.config';

const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, deviceScaleFactor: 1.5 };

export default defineConfig({
  ...tests,
  outputDir: '../../target/pictures',
  workers: 1,
  projects: [{ testMatch: '*.pictures.ts', use: phone }],
});
