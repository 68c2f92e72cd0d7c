import { defineConfig } from '@playwright/test';
import { findChromium, LAUNCH_OPTIONS } from './test/support/chromium.ts';

export default defineConfig({
  testDir: 'test/browser',
  // With no browser the one test left says so, and fails under CI.
  testMatch: findChromium() ? '*.spec.ts' : 'no-browser.ts',
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  workers: 2,
  fullyParallel: true,
  timeout: 240_000,
  expect: { timeout: 30_000 },
  // Without a limit of its own, a press that cannot be made would take the whole test's time to say so.
  use: { launchOptions: LAUNCH_OPTIONS, actionTimeout: 90_000 },
});
