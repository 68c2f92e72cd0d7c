import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { parse } from 'csv-parse/sync';
import { ELSEWHERE } from '../support/chromium.ts';
import { shareTablet } from '../support/door.ts';
import { cleanUp } from '../support/folders.ts';
import {
  button,
  chooseRound,
  guess,
  linkOn,
  nameClass,
  openPage,
  openTab,
  rebuild,
  SIZES,
  siteOf,
  solve,
} from '../support/pages.ts';
import { readCards } from '../support/pupils.ts';
import { CLASS_OF_34 } from '../support/register.ts';
import { openSchool } from '../support/school.ts';

test.afterEach(cleanUp);
test.describe.configure({ timeout: 900_000 });

const WEEK_MS = 7 * 24 * 60 * 60 * 1000;
const SAYINGS = ['Waste no time', 'Work with care', 'Wonder often'];

async function downloaded(page, name) {
  const download = page.waitForEvent('download');
  await button(page, name).first().click();
  return readFileSync(await (await download).path());
}

/** The teacher reads each card off the sheet that she prints. */
async function printedCards(teacher) {
  await button(teacher, 'Print cards').click();
  await expect(teacher.locator('.child-card')).toHaveCount(34);
  const pdf = await teacher.pdf({ format: 'Letter' });
  expect(pdf.toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(5);
  return readCards(teacher);
}

test('34 children, three weeks of fresh browsers and a new address: 34 rows, with all that each did @full', async ({
  browser,
}) => {
  let school = await openSchool();
  let teacher = await openPage(browser, siteOf(school));
  await button(teacher, 'Host a class').click();
  await nameClass(teacher, '4 Melur');
  const key = String(await downloaded(teacher, 'Save it as a file'));
  await button(teacher, 'Go to my class').click();
  let link = await linkOn(teacher);
  await button(teacher, 'Add names').click();
  await teacher
    .getByLabel('Paste the names')
    .fill(`Kelas 4 Melur\n${CLASS_OF_34.map((name, at) => `${at + 1}. ${name}`).join('\n')}`);
  await button(teacher, 'Preview').click();
  await expect(teacher.getByText('Line 1 is left out')).toBeVisible();
  await button(teacher, 'Add 34 children').click();
  const cards = await printedCards(teacher);
  const ledger = cards.map(() => ({ games: 0, wins: 0, money: 0, helped: 0 }));

  /** Whoever has the first turn finds the W and solves, and then those who are keen do the bonus round. */
  async function lesson(week, groups, signIn) {
    const saying = SAYINGS[week];
    await openTab(teacher, 'Quotations');
    await teacher.getByLabel('Paste your quotations').fill(saying);
    await button(teacher, 'Preview').click();
    await expect(teacher.getByRole('textbox', { name: 'Quotation 1' })).toHaveValue(saying);
    await button(teacher, 'Play this one').click();
    await expect(teacher.getByText('Saved.')).toBeVisible();
    await button(teacher, 'Lesson').click();
    const pages = [];
    for (const group of groups) pages.push(await signIn(group.map((at) => cards[at])));
    await expect(teacher.getByText(`${groups.flat().length} of 34 children here`)).toBeVisible();
    await chooseRound(teacher, /^Quote Quest/);

    for (const [at, page] of pages.entries()) {
      await expect(page.locator('.player')).toHaveCount(2);
      const starts = await page.locator('.player.seat-0').getByText('(you)').isVisible();
      for (const child of groups[at]) ledger[child].games += 1;
      if (!starts) continue;
      await guess(page, 'w');
      await solve(page, saying);
      const prize = 2 * 500 * saying.match(/w/gi).length;
      for (const child of groups[at])
        Object.assign(ledger[child], { wins: ledger[child].wins + 1, money: ledger[child].money + prize });
    }
    for (const [at, page] of pages.entries()) {
      await button(page, /bonus round/i).click();
      for (const [turn, child] of groups[at].slice(0, 2).entries()) {
        if (turn > 0)
          await page
            .locator('.lesson')
            .getByRole('button', { name: /^Pass to/ })
            .click();
        if (groups[at].length > 1)
          await expect(page.getByText(`${cards[child].shortName}, it is your go!`)).toBeVisible();
        await rebuild(page, saying);
        await expect(page.getByText('You built it!')).toBeVisible();
        ledger[child].helped += 1;
      }
      await page.context().close();
    }
    await teacher.context().close();
  }
  const inGroups = (size, children) =>
    Array.from({ length: Math.ceil(children.length / size) }, (_, at) =>
      children.slice(at * size, (at + 1) * size),
    );
  const everyone = [...cards.keys()];
  const fresh = (url) => openPage(browser, url, { viewport: SIZES.tablet });
  async function byPictures(group) {
    const page = await fresh(link);
    await shareTablet(page, group);
    return page;
  }
  async function openMyClass(site) {
    teacher = await openPage(browser, site);
    await button(teacher, 'I already have a class').click();
  }
  async function nextWeekByKey() {
    school.clock.advance(WEEK_MS);
    await school.restart();
    await openMyClass(siteOf(school));
    await teacher.getByRole('textbox', { name: 'Open your class' }).fill(key.replaceAll('\r\n', ' '));
    await button(teacher, 'OK').click();
  }

  await button(teacher, 'Lesson').click();
  await button(teacher, 'Open sign-in').click();
  await lesson(0, inGroups(4, everyone), byPictures);

  // Her browser has forgotten the class, two children are off sick, and the groups are new.
  await nextWeekByKey();
  await button(teacher, 'Open sign-in').click();
  await lesson(1, inGroups(3, everyone.slice(2).reverse()), byPictures);

  // Another laptop at another address, with sign-in closed: the cards alone get everyone in.
  await nextWeekByKey();
  await openTab(teacher, 'Settings');
  const file = await downloaded(teacher, 'Download this class');
  await teacher.context().close();
  await school.stop();
  school = await openSchool({ clock: school.clock });
  await openMyClass(`http://${ELSEWHERE}:${school.port}/`);
  await teacher
    .getByLabel('Open a class file')
    .setInputFiles({ name: '4-melur.quotequest', mimeType: 'application/octet-stream', buffer: file });
  link = await linkOn(teacher);
  expect(link).toContain(ELSEWHERE);
  const newKey = await teacher.evaluate(() => JSON.parse(localStorage['quote-quest:classes'])[0]);
  await lesson(2, inGroups(2, everyone), async ([first, second]) => {
    const page = await fresh(`${link}#${first.code}`);
    await button(page, 'Add a friend').click();
    await button(page, 'I have a card or a code').click();
    await page.getByLabel('The code on your card').fill(second.code.toLowerCase());
    await button(page, 'Sign in').click();
    await expect(page.locator('.faces > *')).toHaveCount(2);
    return page;
  });

  teacher = await openPage(browser, `${siteOf(school)}class/${newKey.code}#${newKey.token}`);
  await button(teacher, 'Report').click();
  await expect(teacher.getByRole('region', { name: 'Games' }).getByRole('rowheader')).toHaveCount(34);
  const [, ...rows] = parse(await downloaded(teacher, 'Each child'), { bom: true });
  const names = CLASS_OF_34.with(4, 'Tan Wei Ming (Tan Wei Ming 2)');
  const expected = ledger.map(({ games, wins, money, helped }, at) =>
    [names[at], games, wins, money, games, 0, 0, helped, 0, games - helped, helped, 0, 0].join(),
  );
  expect(rows.map(String).sort()).toEqual(expected.sort());
  expect(new Set(ledger.map(({ games }) => games))).toEqual(new Set([2, 3]));
});
