import { test } from '@playwright/test';
import { NO_BROWSER } from '../support/chromium.ts';

for (const suite of ['the core browser tests', 'the slower browser tests @full']) {
  test(suite, () => {
    if (process.env.CI) throw new Error(NO_BROWSER);
    console.warn(`\nSKIPPED: ${suite}, in test/browser. ${NO_BROWSER}\n`);
    test.skip();
  });
}
