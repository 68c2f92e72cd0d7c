import { test } from '@playwright/test';
import { NO_BROWSER } from '../support/chromium.ts';

test('the browser tests', () => {
  if (process.env.CI) throw new Error(NO_BROWSER);
  console.warn(`\nSKIPPED: every test in test/browser. ${NO_BROWSER}\n`);
  test.skip();
});
