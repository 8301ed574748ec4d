import { defineConfig } from '@playwright/test';
import { launchOptions } from './test/browser/support/chromium';

export default defineConfig({
  testDir: 'test/browser',
  globalSetup: './test/browser/support/servers.ts',
  forbidOnly: true,
  retries: 0,
  workers: 3,
  // Generous, as it only ends a test that has already gone wrong.
  timeout: 180_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    // Each worker reads this file again, after the setup.
    baseURL: process.env.BASE_URL,
    launchOptions,
    // Drawing a moving arena without a graphics card takes a whole core, so tests of motion ask for it.
    reducedMotion: 'reduce',
  },
});
