import { expect, test } from '@playwright/test';
import { builtInQuotations } from '../../server/content/built-in/quotations.ts';
import { GAMES } from '../../server/games/catalogue.ts';
import { cleanUp } from '../support/folders.ts';
import {
  button,
  enter,
  joinAs,
  openPage,
  overflowOf,
  playComputer,
  rebuild,
  siteOf,
  solve,
} from '../support/pages.ts';
import { DAY, KNOWLEDGE, openSchool } from '../support/school.ts';
import { inspect } from '../support/tour.ts';

test.afterEach(cleanUp);

const START = Date.UTC(2027, 0, 18, 12);
const bookIn = (page, name = 'book') =>
  page.evaluate((key) => JSON.parse(localStorage.getItem(`quote-quest:${key}`)), name);

async function beatComputer(page) {
  await playComputer(page);
  await joinAs(page);
  await solve(page, KNOWLEDGE.text);
  await button(page, 'Bonus round!').click();
}

test('at home a saying is learnt, remembered on a later day, and slips; an old game changes none of that @full', async ({
  browser,
}) => {
  const school = await openSchool();
  const page = await openPage(browser, siteOf(school), { prepare: (tab) => tab.clock.setFixedTime(START) });
  async function practiseOn(day, ...answers) {
    await page.clock.setFixedTime(START + day * DAY);
    await page.goto(siteOf(school));
    await page.locator('.practise').click();
    for (const [task, answer] of answers) {
      await expect(page.getByRole('heading', { name: task })).toBeVisible();
      await enter(page, answer);
    }
    return page.locator('.lesson .state');
  }

  await beatComputer(page);
  await rebuild(page, KNOWLEDGE.text);
  await expect(page.locator('.lesson .state')).toHaveText('Learning it');
  const oldGame = page.url();
  await expect(await practiseOn(0, ['first letters', KNOWLEDGE.text])).toHaveText('Learning it');
  await expect(await practiseOn(0, ['from memory', KNOWLEDGE.text])).toHaveText('Learning it');
  await expect(await practiseOn(1, ['from memory', KNOWLEDGE.text])).toHaveText('Remembered!');
  await expect(button(page, /New to wear: Bow tie/)).toBeVisible();

  const [before] = await bookIn(page);
  await page.goto(oldGame);
  // The bonus round shows what the album does, and not what its own room knew.
  await expect(page.locator('.lesson .state')).toHaveText('Remembered!');
  expect(await bookIn(page)).toEqual([before]);

  await expect(
    await practiseOn(9, ['from memory', 'Knowledge is bitter'], ['first letters', KNOWLEDGE.text]),
  ).toHaveText(/^Slipped/);
  await button(page, 'Album').click();
  await button(page, 'Dress up').click();
  await expect(button(page, /^Bow tie/)).toHaveAttribute('aria-disabled', 'false');

  // Skipping a bonus round does not take back a wrong try.
  await expect(await practiseOn(10, ['from memory', KNOWLEDGE.text])).toHaveText('Remembered!');
  await page.clock.setFixedTime(START + 20 * DAY);
  await page.goto(siteOf(school));
  await beatComputer(page);
  await enter(page, 'no idea');
  await expect(page.getByRole('heading', { name: 'first letters' })).toBeVisible();
  await button(page, 'Skip').click();
  await button(page, 'Album').click();
  await expect(page.locator('.sticker')).toContainText('Slipped');
});

test("a released browser's book becomes its first player's, and a second tab or a sibling starts at the tiles @full", async ({
  browser,
}) => {
  const school = await openSchool({ quotes: [KNOWLEDGE] });
  const card = {
    text: KNOWLEDGE.text,
    author: KNOWLEDGE.author,
    about: null,
    meaning: KNOWLEDGE.meaning,
    source: null,
  };
  const page = await openPage(browser, siteOf(school));
  await page.evaluate(
    (book) => localStorage.setItem('quote-quest:book', JSON.stringify(book)),
    [{ card, stage: 'unaided', mastery: 'recalled', missed: false }],
  );
  await page.reload();
  await button(page, 'Album').click();
  await expect(page.getByRole('dialog')).toContainText(
    /1 saying collected.*Knowledge is power.*Learning it/s,
  );
  await button(page, 'Close').click();
  // Nobody knows when it was last seen, so this cannot count as a later day.
  await button(page, "Today's practice: 1 saying").click();
  await expect(page.getByRole('heading', { name: 'from memory' })).toBeVisible();
  await enter(page, KNOWLEDGE.text);
  await expect(page.locator('.lesson .state')).toHaveText('Learning it');

  await page.getByRole('link', { name: 'Done' }).click();
  await button(page, 'Play').click();
  await joinAs(page, 'Aina');
  const [second] = await Promise.all([
    page.context().waitForEvent('page'),
    page.getByRole('link', { name: /player two/ }).click(),
  ]);
  await joinAs(second, 'Ben');
  await solve(page, KNOWLEDGE.text);
  for (const tab of [page, second]) await button(tab, 'Bonus round!').click();
  await expect(page.getByRole('heading', { name: 'from memory' })).toBeVisible();
  const before = await bookIn(page);
  await rebuild(second, KNOWLEDGE.text);
  await expect(second.locator('.lesson .state')).toHaveText('Learning it');
  expect(await bookIn(page)).toEqual(before);

  await page.goto(siteOf(school));
  await button(page, 'Add a player').click();
  await page.getByLabel('Keep this name').fill('Adik');
  await button(page, 'OK').click();
  await expect(button(page, 'Adik')).toHaveAttribute('aria-pressed', 'true');
  await expect(page.locator('.practise')).toHaveCount(0);
  await beatComputer(page);
  await rebuild(page, KNOWLEDGE.text);
  await expect(page.locator('.lesson .state')).toHaveText('Learning it');
  const [, { id }] = await bookIn(page, 'players');
  expect([await bookIn(page), await bookIn(page, `book:${id}`)]).toMatchObject([
    before,
    [{ card, stage: 'letters' }],
  ]);
});

test('the home page has a saying of the day, an album with gaps, and a tick for each room escaped @full', async ({
  browser,
}) => {
  const school = await openSchool({ quotes: builtInQuotations() });
  const page = await openPage(browser, siteOf(school));
  const sayings = [];
  for (const day of [0, 1, 2, 3, 4]) {
    await page.clock.setFixedTime(START + day * DAY);
    await page.reload();
    await button(page, /^Saying of the day/).click();
    sayings.push(await page.getByRole('dialog').locator('blockquote').textContent());
    await button(page, 'Close').click();
  }
  expect(new Set(sayings).size).toBe(5);

  await page.getByRole('link', { name: 'Pick a room' }).click();
  await button(page, /^The Topsy-Turvy Bakery/).click();
  await expect(page.locator('.exchange')).toHaveCount(1);
  const [, code] = /r\/(\w+)/.exec(page.url());
  for (let step = 0; step < 20; step++) {
    const [{ state }] = (await school.stored(code)).tables.values();
    if (state.ending) break;
    await enter(page, GAMES.escape.answer(state));
    await expect(page.locator('.exchange')).toHaveCount(step + 2);
  }
  await page.getByRole('link', { name: 'Another room' }).click();
  await expect(page.locator('.story-card:has(.stamp)')).toHaveText([/Bakery.*Escaped!/s]);
  await inspect(page, 'home-01-escaped', 'Escaped!');

  await page.goto(siteOf(school));
  await expect(page.getByRole('img', { name: '1 of 6 escaped' })).toBeVisible();
  await inspect(page, 'home-02-today', "Today's practice: 5 sayings");
  expect(await overflowOf(page)).toEqual({ across: 0, down: 0 });
  await button(page, 'Album').click();
  await expect(page.locator('.album .gap')).toHaveCount(144);
  await expect(page.locator('.sticker-cover')).toHaveCount(4);
  await page.locator('.sticker-cover').first().click();
  await inspect(page, 'home-03-album', '6 sayings collected, 144 to find');
  await button(page, 'People').click();
  await inspect(page, 'home-04-people', 'Still to meet');
  await button(page, 'Close').click();
  await button(page, 'Add a player').click();
  await inspect(page, 'home-05-new-player', 'Who else plays here?');
  await button(page, 'OK').click();
  await button(page, 'Play').click();
  await inspect(page, 'home-06-whose-album', 'Whose album?');
});
