import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { LAUNCHER } from '../../packaging/launchers.ts';
import { isSharedNode } from '../../packaging/node.ts';
import { CLASSROOM } from '../support/chromium.ts';
import { afterTest, cleanUp, tempFolder } from '../support/folders.ts';
import { sh } from '../support/install.ts';
import { isInstalled } from '../support/installed.ts';
import { expectNoEnglish, textOf } from '../support/languages.ts';
import { doubleClick } from '../support/launcher.ts';
import { button, joinAs, openPage, openTab, playComputer, SIZES } from '../support/pages.ts';
import { PROJECT, preload } from '../support/process.ts';
import {
  finishGame,
  readCards,
  SAYINGS,
  sayingOnBoard,
  signIn,
  takeTurns,
  workThrough,
} from '../support/pupils.ts';
import { CLASS_OF_34 } from '../support/register.ts';
import { DAY } from '../support/school.ts';
import { printedPages } from '../support/tour.ts';

test.afterEach(cleanUp);

const FIRST_MONDAY = Date.UTC(2027, 0, 11, 2);
const TABLETS = 8;
const [en, ms] = await Promise.all(['en', 'ms'].map(textOf));

const onSchoolWifi = (link) => link.replace('127.0.0.1', CLASSROOM);
const keep = (page, name) =>
  process.env.SHOTS && page.screenshot({ path: `${process.env.SHOTS}/term-${name}.png` });

/** Monday morning: she double-clicks the launcher. The address is new each week, so no browser knows anything. */
async function startLaptop(browser, folder, week) {
  const env = preload(`const { now } = Date;
    const ahead = ${FIRST_MONDAY + 7 * (week - 1) * DAY} - now();
    Date.now = () => now() + ahead;`);
  const server = await doubleClick([], { command: [join(folder, LAUNCHER.name)], env });
  // Killing the script alone would leave its Node running.
  afterTest(() => server.stop('SIGTERM'));
  const desk = await openPage(browser, server.link);
  async function shutDown() {
    await desk.locator('a[href=classes]').click();
    await button(desk, 'Stop Quote Quest').click();
    await button(desk, 'Yes, stop it').click();
    expect((await server.ended).status).toBe(0);
  }
  return { desk, server, shutDown };
}

async function weeksSayings(desk) {
  const listed = await desk.locator('.today .sayings span').allTextContents();
  return SAYINGS.filter(({ text }) => listed.includes(`“${text}”`));
}

/** The groups change from week to week. With fewer tablets, only that many groups have a go. */
async function handOutTablets(browser, desk, children, week, { count = TABLETS, text = en } = {}) {
  await button(desk, text.registerText.openSignIn).click();
  const link = onSchoolWifi(await desk.locator('.by-link input').inputValue());
  const tablets = await Promise.all(
    Array.from({ length: count }, async (_, number) => {
      const group = children.filter((_, at) => (at + week * Math.floor(at / TABLETS)) % TABLETS === number);
      const page = await openPage(browser, link, { viewport: SIZES.tablet });
      await signIn(page, group, text);
      return { page, group };
    }),
  );
  const here = tablets.flatMap(({ group }) => group).length;
  await expect(desk.getByText(text.registerText.here(here, 34))).toBeVisible();
  return tablets;
}

/** The teacher presses whichever step is lit, and the children do what their screens say. */
async function nextStep(desk, game, tablets, text = en) {
  const sayings = await weeksSayings(desk);
  await expect(desk.locator('.step.next')).toContainText(text.teacherText.games[game]);
  await desk.locator('.step.next').click();
  async function play({ page, group }) {
    if (game === 'quote') {
      const saying = await finishGame(page, sayings);
      for (const child of group) child.seen.add(saying);
      await page.locator('.bonus').click();
    }
    const title = text.learningText.titles[game === 'quote' ? 'bonus' : game];
    await expect(page.getByRole('heading', { name: title })).toBeVisible();
    await takeTurns(page, group, text, async ({ seen }) => {
      const asked = await workThrough(page, text, (saying) => seen.has(saying));
      if (game !== 'check') expect(asked.filter((saying) => !seen.has(saying))).toEqual([]);
    });
    if (game === 'quote') await button(page, text.learningText.done).click();
  }
  await Promise.all(tablets.map(play));
  await expect(desk.locator('.today')).toBeVisible();
}

async function playAtHome(browser, site) {
  const page = await openPage(browser, site, { viewport: SIZES.phone });
  async function wakeOn(day) {
    await page.clock.setFixedTime(FIRST_MONDAY + (42 + day) * DAY);
    await page.goto(site);
    await expect(button(page, 'Challenge it')).toBeVisible();
    await keep(page, `home-${day}`);
  }
  async function practise() {
    await page.locator('.practise').click();
    await workThrough(page, en);
    await keep(page, 'home-practised');
    const state = await page.locator('.lesson .state').textContent();
    await page.getByRole('link', { name: 'Done' }).click();
    return state;
  }

  await wakeOn(0);
  await playComputer(page);
  await joinAs(page);
  const saying = await finishGame(page);
  await page.locator('.bonus').click();
  expect(await workThrough(page, en)).toEqual([saying]);
  await wakeOn(1);
  await expect(page.locator('.practise')).toBeInViewport({ ratio: 1 });
  expect(await practise()).toBe('Learning it');
  await wakeOn(3);
  expect(await practise()).toBe('Remembered!');
  await button(page, 'Album').click();
  await expect(page.getByRole('dialog')).toContainText('1 remembered');
  await keep(page, 'home-album');
}

test('a whole term for 34 children, from the packaged folder, on plain http @full', async ({ browser }) => {
  test.skip(!isInstalled('A self-contained Node', !isSharedNode()));
  test.setTimeout(1_500_000);
  const [laptop, newLaptop, downloads] = [tempFolder(), tempFolder(), tempFolder()];
  await sh(PROJECT, 'npm', 'run', 'package', '--', laptop);
  cpSync(laptop, newLaptop, { recursive: true });
  let [children, taught, heldBack] = [];

  async function lesson(week, theme, folder, teach) {
    await test.step(`week ${week}`, async () => {
      const { desk, server, shutDown } = await startLaptop(browser, folder, week);
      if (theme) {
        await button(desk, /4 Melur/).click();
        await expect(desk.locator('.today h2')).toHaveText(theme);
        await expect(desk.locator('.recall-tally')).toHaveCount(0);
      }
      await teach(desk, server);
      await shutDown();
      for (const context of browser.contexts()) await context.close();
    });
  }

  async function projectorLesson(desk) {
    const sayings = await weeksSayings(desk);
    await expect(desk.locator('.step.next')).toContainText('Class show');
    await desk.locator('.step.next').click();
    await button(desk, children[0].shortName).click();
    await keep(desk, 'show-set-up');
    await button(desk, /^4 teams/).click();
    for (const number of [1, 2, 3]) {
      await expect(desk.getByText(`Saying ${number} of 3`)).toBeVisible();
      const saying = await sayingOnBoard(desk, sayings);
      for (const { seen } of children.slice(1)) seen.add(saying);
      await button(desk, 'They want to solve').click();
      await button(desk, 'Right').click();
      await button(desk, /^(Next saying|And the winner is…)/).click();
    }
    await keep(desk, 'show-finale');
    await button(desk, /^Talk about it/)
      .first()
      .click();
    const finish = button(desk, 'Finish');
    for (let step = 0; step < 5; step++) await button(desk, 'Next').click();
    await finish.click();
    await expect(desk.locator('.step.done')).toHaveText([/Class show/, /Talk/]);
    await keep(desk, 'after-talk');
  }

  await lesson(1, '', laptop, async (desk) => {
    await expect(desk.getByText('Welcome, teacher!')).toBeVisible();
    await keep(desk, '1-welcome');
    await button(desk, 'New class').click();
    await desk.getByRole('textbox').fill('4 Melur');
    await button(desk, 'OK').click();
    await button(desk, 'Add names').click();
    await desk.getByRole('textbox').fill(CLASS_OF_34.map((name, at) => `${at + 1}. ${name}`).join('\n'));
    await keep(desk, '1-names');
    await button(desk, 'Preview').click();
    await button(desk, 'Add 34 children').click();
    await button(desk, 'Print cards').click();
    await expect(desk.locator('.child-card')).toHaveCount(34);
    children = (await readCards(desk)).map((card) => ({ ...card, seen: new Set() }));
    expect(await printedPages(desk, 'term-cards')).toEqual([5, 5]);

    await button(desk, 'Lesson').click();
    await button(desk, 'Teach the six-week unit').click();
    await keep(desk, '1-offer');
    await button(desk, 'Start the easy unit').click();
    await desk.getByLabel('Hold back').selectOption('1 saying');
    await button(desk, 'Draw them').click();
    const drawn = desk.locator('section', { has: button(desk, 'Release them') }).locator('.sayings span');
    await expect(drawn).toHaveCount(2);
    [taught, heldBack] = (await drawn.allTextContents()).map((shown) =>
      SAYINGS.find(({ text }) => shown === `“${text}”`),
    );
    await keep(desk, '1-plan');

    await button(desk, 'Lesson').click();
    const tablets = await handOutTablets(browser, desk, children, 1);
    await keep(desk, '1-signed-in');
    await keep(tablets.find(({ group }) => group.length === 5).page, '1-five');
    await nextStep(desk, 'check', tablets);
    await keep(desk, '1-checked');
    await nextStep(desk, 'quote', tablets);
    await expect(desk.locator('.seat-line:has(.recall)')).toHaveCount(34);
    await desk.locator('.tables').scrollIntoViewIfNeeded();
    await keep(desk, '1-played');
    await keep(tablets[0].page, '1-played-tablet');
  });

  await lesson(2, 'Week 2: Friendship', laptop, projectorLesson);

  await lesson(3, 'Week 3: Honesty', laptop, async (desk) => {
    await openTab(desk, 'Settings');
    await desk.getByLabel('Language of the pages').selectOption('ms');
    await desk.getByRole('combobox', { name: ms.homeText.sayings, exact: true }).selectOption('ms');
    await keep(desk, '3-settings');
    await desk.goBack();
    const tablets = await handOutTablets(browser, desk, children, 3, { count: 2, text: ms });
    await nextStep(desk, 'remember', tablets, ms);
    await keep(desk, '3-remembered');
    await nextStep(desk, 'quote', tablets, ms);
    await expectNoEnglish(tablets[0].page, 'ms', "a child's page");
    await keep(tablets[0].page, '3-tablet');
  });

  const classFile = join(downloads, 'class');
  await lesson(4, ms.planText.week(4, ms.quoteText.themes.effort), laptop, async (desk) => {
    await keep(desk, '4-monday');
    await openTab(desk, ms.teacherText.tabs.settings);
    await desk.getByRole('combobox', { name: ms.homeText.sayings, exact: true }).selectOption('en');
    await desk.getByRole('combobox', { name: ms.teacherText.language }).selectOption('en');
    await button(desk, "Make a substitute's link").click();
    const link = await desk.getByRole('textbox', { name: "The substitute's link" }).inputValue();
    await button(desk, 'Close').click();

    const substitute = await openPage(browser, onSchoolWifi(link));
    await expect(substitute.locator('.today h2')).toHaveText('Week 4: Effort');
    await keep(substitute, '4-substitute');
    await projectorLesson(substitute);
    await nextStep(
      substitute,
      'remember',
      await handOutTablets(browser, substitute, children, 4, { count: 1 }),
    );
    await button(desk, 'Withdraw it').click();
    await expect(substitute.getByText('This link no longer opens the class.')).toBeVisible();

    const [file] = await Promise.all([
      desk.waitForEvent('download'),
      button(desk, 'Download this class').click(),
    ]);
    await file.saveAs(classFile);
  });

  await lesson(5, '', newLaptop, async (desk) => {
    await desk.getByLabel('Open a class file').setInputFiles(classFile);
    await expect(desk.locator('.today h2')).toHaveText('Week 5: Courage');
    await keep(desk, '5-moved');
    // The cards from the first week still sign them in.
    await nextStep(desk, 'remember', await handOutTablets(browser, desk, children, 5, { count: 1 }));
  });

  await lesson(6, 'Week 6: Learning', newLaptop, projectorLesson);

  await lesson(7, 'The six weeks are done', newLaptop, async (desk, server) => {
    await keep(desk, '7-over');
    const knew = children.filter(({ seen }) => seen.has(taught)).length;
    expect(children.filter(({ seen }) => seen.has(heldBack))).toEqual([]);
    await nextStep(desk, 'check', await handOutTablets(browser, desk, children, 7));

    await button(desk, 'Report').click();
    const row = (group, right) =>
      new RegExp(`${group} \\(1\\)34${right} of 34(${right} of 34 \\(\\d+%\\)){2}`);
    await expect(desk.getByRole('region', { name: 'Checks' }).locator('tbody tr')).toHaveText([
      row('Taught', 0),
      row('Held back', 0),
      row('Taught', knew),
      row('Held back', 0),
    ]);
    await keep(desk, '7-report');

    await button(desk, 'Lesson').click();
    await button(desk, 'Pages for parents').click();
    await expect(desk.locator('.for-parents')).toHaveCount(34);
    const pages = await desk
      .locator('.for-parents')
      .evaluateAll((all) =>
        all.map((page) => [
          /What (.*?)( \(.*\))? has/.exec(page.querySelector('h2').textContent)[1],
          ...[...page.querySelectorAll('li strong')].map((one) => one.textContent).sort(),
        ]),
      );
    expect(pages.sort()).toEqual(
      children
        .map(({ seen }, at) => [CLASS_OF_34[at], ...[...seen].map(({ text }) => `“${text}”`).sort()])
        .sort(),
    );
    expect(await printedPages(desk, 'term-parents')).toEqual([34, 34]);
    await keep(desk, '7-parents');

    await test.step('a child at home, on three days', () => playAtHome(browser, onSchoolWifi(server.url)));
  });
});
