import { expect, test } from '@playwright/test';
import { cleanUp } from '../support/folders.ts';
import {
  button,
  expectAccessible,
  guess,
  joinAs,
  LONGEST_ALLOWED,
  openPage,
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

// What is left of a phone's screen once the browser has drawn its own bars.
const UPRIGHT = ['390x664', '375x553', '360x640', '320x568'];
const SIDEWAYS = ['844x390', '844x340', '667x375', '667x331', '740x360'];
const SHORT_PHONES = [...UPRIGHT, ...SIDEWAYS];
// Two of these words share a line of the narrowest board only if the tiles are squeezed.
const AWKWARD =
  'Thoughtful classmates appreciate everything remarkable, delightful, surprising, mysterious, whatever';
const IN_PLAY = '.top-bar a, .tool, .banner, .player, .stage, .announcer, .key';
const AT_THE_END = '.top-bar a, .top-bar .tool, .banner, .player, .stage, .verdict';

/** Runs in the page. Lists whatever is out of sight, covered, spilling out of its box or too small. */
function layoutFaults({ parts, keyHeight, keyWidth }) {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const box = (element) => element.getBoundingClientRect();
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  const within = (a, b) =>
    a.left > b.left - 1 && a.right < b.right + 1 && a.top > b.top - 1 && a.bottom < b.bottom + 1;
  const overlap = (a, b) =>
    a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
  const spills = (element) => {
    const contents = document.createRange();
    contents.selectNodeContents(element);
    return element.scrollHeight > element.clientHeight + 3 || box(contents).width > box(element).width;
  };
  const named = (fault, elements) => elements.map((one) => `${fault}: ${one.className} ${one.textContent}`);
  const shown = all(parts);
  const checks = {
    'out of sight': all(`${parts}, .active .ribbon, .money`).filter((one) => !within(box(one), screen)),
    covered: shown.filter((a) => shown.some((b) => a !== b && overlap(box(a), box(b)))),
    spills: all('.key, .money, .announcer, .back').filter(spills),
    split: all('.word').filter((word) => word.offsetHeight > all('.tile')[0].offsetHeight * 2),
    small: all('.key').filter((key) => key.offsetHeight < keyHeight || key.offsetWidth < keyWidth),
  };
  return Object.entries(checks).flatMap(([fault, elements]) => named(fault, elements));
}

/** SHOTS=FOLDER also saves a picture at each size. */
async function expectTogether(page, name, { sizes = SHORT_PHONES, key = 44, parts = IN_PLAY } = {}) {
  for (const size of sizes) {
    const [width, height] = size.split('x').map(Number);
    await page.setViewportSize({ width, height });
    // Seven keys of 44 px do not go into 320.
    const limits = { parts, keyHeight: key, keyWidth: Math.min(key, width < 360 ? 40 : 44) };
    const measure = async () => {
      const { across, down } = await overflowOf(page);
      return {
        faults: await page.evaluate(layoutFaults, limits),
        board: await overflowOf(page, '.board'),
        // What the saying means may be further down.
        page: { across, down: parts === AT_THE_END ? 0 : down },
      };
    };
    await expect
      .configure({ soft: true, timeout: 5000 })
      .poll(measure, `${name} at ${size}`)
      .toEqual({ faults: [], board: FITS, page: FITS });
    if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/${name}.${size}.png` });
  }
}

async function expectTogetherSolvingToo(page, name, options) {
  await expect(page.locator('.prompt')).toContainText('Your turn');
  await expectTogether(page, name, options);
  await button(page, /^Solve/).click();
  await expect(button(page, 'Check')).toBeVisible();
  await expectTogether(page, `${name}-solving`, options);
  await button(page, 'Back').click();
}

test('on a short or sideways phone, the whole game is on screen at once with keys of 44 px @full', async ({
  browser,
}) => {
  const school = await openSchool({ quotes: [{ ...KNOWLEDGE, text: HUNDRED }] });
  const [page] = await startDuel(browser, siteOf(school));
  await guess(page, 'n');
  await expectTogetherSolvingToo(page, 'duel', { sizes: ['390x664', '320x568', '667x331'] });
});

test('short phones hold a duel with the longest names, its banners and its ending @full', async ({
  browser,
}) => {
  const school = await openSchool({ quotes: [{ ...KNOWLEDGE, text: HUNDRED }], rolls: [1000, 'bankrupt'] });
  const [first, second] = await startDuel(browser, siteOf(school), {}, NAMES);
  await guess(first, 'n');
  await expectTogether(second, 'names-waiting', { key: 36 });
  await guess(first, 'z');
  await guess(second, 't');
  await guess(first, 'j');
  await expectTogetherSolvingToo(second, 'names-behind', { key: 36 });
  await expectAccessible(second);

  await button(second, 'Give up').click();
  await button(second, 'Yes, give up').click();
  await expect(first.getByText('wants to give up')).toBeVisible();
  await expectTogether(first, 'names-banner', { key: 24 });
  await expectTogetherSolvingToo(second, 'names-asking', { key: 24 });
  await button(first, 'Keep playing').click();

  await solve(second, HUNDRED);
  await expect(button(first, 'Bonus round!')).toBeVisible();
  await expectTogether(first, 'names-ending', { parts: AT_THE_END });
  await button(first, 'Play again').click();
  await expect(second.getByText('wants to play again')).toBeVisible();
  await expectTogether(second, 'names-rematch', { parts: AT_THE_END });
  await expectAccessible(second);
});

test('short phones hold two children at one screen, with words that pack badly @full', async ({
  browser,
}) => {
  expect(AWKWARD).toHaveLength(100);
  const page = await openPage(browser, siteOf(await openSchool({ quotes: [AWKWARD] })));
  await button(page, 'Share a screen').click();
  for (const [at, name] of NAMES.entries())
    await page
      .getByRole('group', { name: `Player ${at + 1}` })
      .getByRole('textbox')
      .fill(name);
  await button(page, "Let's play!").click();
  await guess(page, 'n');
  await guess(page, 'z');
  await expectTogetherSolvingToo(page, 'shared', { key: 36 });
});

test('short phones hold a timed turn in class @full', async ({ browser }) => {
  const school = await openSchool({ quotes: [{ ...KNOWLEDGE, text: HUNDRED }] });
  const { code, teacher, children } = await school.openClass(1);
  const page = await openPage(browser, `${siteOf(school)}r/${code}`);
  await joinAs(page, 'Aina');
  await expect(page.getByText('Your teacher will start')).toBeVisible();
  await teacher.host('settings', { settings: { turnSeconds: 30 } });
  await teacher.host('start-round');
  const other = await children[0].sync();
  if (other.view.turn === other.table.seat) await other.guess('z');
  await guess(page, 'n');
  await expect(page.getByRole('timer')).toBeVisible();
  await expectTogetherSolvingToo(page, 'class');
  await school.stop();
  await expect(page.getByText('Connection lost')).toBeVisible();
  await expectTogether(page, 'class-offline', { key: 32 });
});
