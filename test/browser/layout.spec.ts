import { expect, test } from '@playwright/test';
import { cleanUp } from '../support/folders.ts';
import { guess, overflowOf, SIZES, siteOf, startDuel } from '../support/pages.ts';
import { openSchool } from '../support/school.ts';

test.afterEach(cleanUp);

const HUNDRED =
  'Extraordinary understanding grows whenever thoughtful children wonder, question, listen and persist.';
const NAMES = ['Wolfgang Maximilian Wamm', 'W'.repeat(24)];
const FITS = { across: 0, down: 0 };

test('100 characters and the longest names fit every screen, with no word split and keys to tap @full', async ({
  browser,
}) => {
  expect(HUNDRED).toHaveLength(100);
  const [page] = await startDuel(browser, siteOf(await openSchool({ quotes: [HUNDRED] })), {}, NAMES);
  await guess(page, 'n');
  for (const viewport of Object.values(SIZES)) {
    await page.setViewportSize(viewport);
    for (const key of ['/', 'Escape']) {
      await page.keyboard.press(key);
      await expect.poll(() => overflowOf(page)).toEqual(FITS);
      await expect.poll(() => overflowOf(page, '.board')).toEqual(FITS);
      const heights = await page
        .locator('.word')
        .evaluateAll((words) => words.map((word) => word.offsetHeight));
      expect(Math.max(...heights) - Math.min(...heights)).toBeLessThanOrEqual(1);
      const sides = await page
        .locator('button')
        .evaluateAll((all) => all.flatMap((one) => [one.offsetWidth, one.offsetHeight]));
      expect(Math.min(...sides)).toBeGreaterThanOrEqual(44);
    }
  }

  // A Chromebook at 200% zoom may scroll down, but never across.
  await page.setViewportSize({ width: 683, height: 384 });
  await expect.poll(async () => (await overflowOf(page)).across).toBe(0);
});
