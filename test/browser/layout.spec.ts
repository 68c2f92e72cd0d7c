import { expect, test } from '@playwright/test';
import { cleanUp } from '../support/folders.ts';
import {
  button,
  guess,
  LONGEST_ALLOWED,
  overflowOf,
  SIZES,
  siteOf,
  solve,
  startDuel,
} from '../support/pages.ts';
import { KNOWLEDGE, openSchool } from '../support/school.ts';

test.afterEach(cleanUp);

const HUNDRED =
  'Extraordinary understanding grows whenever thoughtful children wonder, question, listen and persist.';
const NAMES = ['Wolfgang Maximilian Wamm', 'W'.repeat(24)];
const FITS = { across: 0, down: 0 };
// The browser rounds the share that it reports.
const WHOLE = { ratio: 0.999 };

/** At every size, both solving and not. `more` adds to what is checked each time. */
async function expectFitEverywhere(page, more) {
  for (const viewport of Object.values(SIZES)) {
    await page.setViewportSize(viewport);
    for (const key of ['/', 'Escape']) {
      await page.keyboard.press(key);
      await expect.poll(() => overflowOf(page)).toEqual(FITS);
      await expect.poll(() => overflowOf(page, '.board')).toEqual(FITS);
      await more();
    }
  }
}

test('100 characters and the longest names fit every screen, with no word split and keys to tap @full', async ({
  browser,
}) => {
  expect(HUNDRED).toHaveLength(100);
  const [page] = await startDuel(browser, siteOf(await openSchool({ quotes: [HUNDRED] })), {}, NAMES);
  await guess(page, 'n');
  await expectFitEverywhere(page, async () => {
    const heights = await page
      .locator('.word')
      .evaluateAll((words) => words.map((word) => word.offsetHeight));
    expect(Math.max(...heights) - Math.min(...heights)).toBeLessThanOrEqual(1);
    const sides = await page
      .locator('button')
      .evaluateAll((all) => all.flatMap((one) => [one.offsetWidth, one.offsetHeight]));
    expect(Math.min(...sides)).toBeGreaterThanOrEqual(44);
  });

  // A Chromebook at 200% zoom may scroll down, but never across.
  await page.setViewportSize({ width: 683, height: 384 });
  await expect.poll(async () => (await overflowOf(page)).across).toBe(0);
});

test('after 100 characters the whole ending fits, and news of a rematch leaves the next step in sight @full', async ({
  browser,
}) => {
  const about = 'Ada Wise was a teacher who lived by the sea more than 200 years ago.';
  const meaning = 'Keep asking questions, and you will understand more and more.';
  const quotes = [{ ...KNOWLEDGE, text: HUNDRED, author: 'Ada Wise', about, source: 'A letter', meaning }];
  const pages = await startDuel(browser, siteOf(await openSchool({ quotes })), {}, NAMES);
  const [winner, loser] = pages;
  async function onEveryScreen(check) {
    for (const page of pages) {
      await expect(button(page, 'Bonus round!')).toBeVisible();
      for (const viewport of Object.values(SIZES)) {
        await page.setViewportSize(viewport);
        await expect.poll(() => overflowOf(page, '.board')).toEqual(FITS);
        await check(page);
      }
    }
  }
  await guess(winner, 'n');
  await solve(winner, HUNDRED);
  await onEveryScreen((page) => expect.poll(() => overflowOf(page)).toEqual(FITS));

  await button(winner, 'Play again').click();
  await expect(loser.getByText('wants to play again')).toBeVisible();
  await onEveryScreen(async (page) => {
    await page.evaluate(() => scrollTo(0, 0));
    await expect(page.locator('.verdict')).toBeInViewport(WHOLE);
  });
});

test('300 characters fit every screen, and on a smaller one the board follows the cursor @full', async ({
  browser,
}) => {
  expect(LONGEST_ALLOWED).toHaveLength(300);
  const [page] = await startDuel(browser, siteOf(await openSchool({ quotes: [LONGEST_ALLOWED] })), {}, NAMES);
  for (const letter of 'tw') await guess(page, letter);
  await expectFitEverywhere(page, async () => {
    const size = await page.locator('.words').evaluate((words) => getComputedStyle(words).fontSize);
    expect(Number.parseFloat(size)).toBeGreaterThanOrEqual(12);
  });

  await page.setViewportSize({ width: 320, height: 700 });
  await expect.poll(async () => (await overflowOf(page, '.board')).down).toBeGreaterThan(0);
  await page.keyboard.press('/');
  await page.keyboard.type(LONGEST_ALLOWED.slice(0, -6));
  await expect(page.locator('.tile.cursor')).toBeInViewport(WHOLE);
  expect(await overflowOf(page)).toEqual(FITS);
});
