import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { systemClock } from '../../server/clock.ts';
import { builtInQuotations } from '../../server/content/built-in/quotations.ts';
import { syncAll } from '../support/client.ts';
import { cleanUp } from '../support/folders.ts';
import {
  button,
  chooseRound,
  expectAccessible,
  hostClass,
  joinAs,
  linkOn,
  openPage,
  openTab,
  overflowOf,
  SIZES,
  siteOf,
} from '../support/pages.ts';
import { openSchool } from '../support/school.ts';

test.afterEach(cleanUp);

async function openClass(browser, school) {
  const teacher = await openPage(browser, siteOf(school));
  await hostClass(teacher);
  const link = await linkOn(teacher);
  return { teacher, link, code: link.slice(-6) };
}

test('a teacher gets 31 children playing, and runs the lesson to its report @full', async ({ browser }) => {
  const school = await openSchool({ quotes: builtInQuotations(), clock: systemClock });
  const { teacher, link, code } = await openClass(browser, school);
  const opened = teacher.context().waitForEvent('page');
  await teacher.getByRole('link', { name: 'Open projector' }).click();
  const projector = await opened;
  await expect(projector.getByText(link)).toBeVisible();
  await expect(projector.getByRole('img', { name: 'QR code' })).toBeVisible();
  expect([teacher.url(), projector.url()].join()).not.toContain('#');

  const pages = [];
  for (const [name, viewport] of [
    ['<b>Aina</b>', SIZES.chromebook],
    ['=1+1', SIZES.tablet],
    ['李明', SIZES.phone],
  ]) {
    const page = await openPage(browser, link, { viewport });
    await joinAs(page, name);
    await expect(page.getByRole('heading', { name: `You're in, ${name}!` })).toBeVisible();
    pages.push(page);
  }
  const others = await Promise.all(Array.from({ length: 28 }, () => school.seat(code)));
  for (const page of [teacher, projector]) {
    await expect(page.getByText('31 children joined')).toBeVisible();
    await expect(page.getByText('<b>Aina</b>')).toBeVisible();
  }
  await expect(projector.locator('button, a, input')).toHaveCount(0);
  expect(await overflowOf(projector, '.status')).toEqual({ across: 0, down: 0 });

  await button(teacher, '1 Quote Quest next').dblclick();
  for (const page of pages) await expect(page.locator('.board')).toBeVisible();
  expect((await syncAll(others)).filter(({ table }) => !table)).toEqual([]);
  await expect(teacher.locator('.table-card')).toHaveCount(16);
  await expect(button(pages[0], 'Sound')).toHaveCount(0);
  await expectAccessible(teacher);

  await button(teacher, 'Pause all').dblclick();
  for (const page of [...pages, projector])
    await expect(page.getByText('Eyes on your teacher')).toBeVisible();
  await pages[0].keyboard.press('Escape');
  await expect(pages[0].getByText('Eyes on your teacher')).toBeVisible();
  await button(teacher, 'Resume').click();
  await expect(pages[0].getByText('Eyes on your teacher')).toBeHidden();

  await button(teacher, /<b>Aina/).click();
  await button(teacher, 'Give a hint').click();
  for (const page of [pages[0], teacher]) await expect(page.locator('.news')).toContainText('A free letter');
  await button(teacher, 'Peek').click();
  const answer = await teacher.locator('.answer').innerText();
  await button(teacher, 'Close').click();
  await button(teacher, 'All tables').click();
  await button(teacher, 'End round').click();
  await button(teacher, 'Yes, end the round').click();
  await expect(pages[0].locator('.board')).toHaveAttribute('data-board', answer.toUpperCase());
  await expect(projector.getByText('Well played, everyone!')).toBeVisible();
  await expectAccessible(projector);

  await chooseRound(teacher, /Bakery/);
  for (const page of pages) await expect(page.getByLabel('What do you do?')).toBeVisible();
  await expect(teacher.locator('.table-card')).toHaveCount(31);
  await button(teacher, /<b>Aina/).click();
  await button(pages[0], 'examine cake').click();
  await expect(teacher.locator('.typed')).toContainText('examine');
  await button(teacher, 'All tables').click();

  await button(teacher, 'Report').click();
  await expect(teacher.getByRole('region', { name: 'Games' }).getByRole('row')).toHaveCount(32);
  await expect(teacher.getByRole('rowheader', { name: '<b>Aina</b>' }).first()).toBeVisible();
  const download = teacher.waitForEvent('download');
  await button(teacher, 'Each child').click();
  expect(readFileSync(await (await download).path(), 'utf8')).toContain("\r\n'=1+1,1,");
  await teacher.emulateMedia({ media: 'print' });
  await expect(teacher.getByRole('button')).toHaveCount(0);
  await expect(teacher.getByRole('table').first()).toBeVisible();
});

test('the roster: rename, remove, undo, find a seat again, and move it to a spare device @full', async ({
  browser,
}) => {
  const school = await openSchool({ clock: systemClock });
  const { teacher, link, code } = await openClass(browser, school);
  const child = await openPage(browser, link);
  await joinAs(child, 'Sam');
  await button(teacher, 'Children').click();
  await button(teacher, 'Rename: Sam').click();
  await teacher.getByRole('textbox', { name: 'Rename Sam' }).fill('Samira');
  await teacher.keyboard.press('Enter');
  await expect(child.getByText("You're in, Samira!")).toBeVisible();
  await button(teacher, 'Undo').click();

  await button(teacher, 'Remove: Sam').click();
  await button(teacher, 'Remove Sam').click();
  await expect(child.getByText('taken you out of the class')).toBeVisible();
  await button(teacher, 'Undo').click();
  await expect(child.getByText("You're in, Sam!")).toBeVisible();

  await teacher.getByLabel('Lock the class').click();
  const newTab = await child.context().newPage();
  await child.close();
  await newTab.goto(siteOf(school));
  await newTab.getByLabel('Got a code?').fill(code);
  await button(newTab, 'Join').click();
  await expect(newTab.getByRole('heading', { name: 'Welcome to Our class!' })).toBeVisible();
  await button(newTab, /Continue as Sam/).click();
  await expect(newTab.getByText("You're in, Sam!")).toBeVisible();

  await button(teacher, 'Card and support: Sam').click();
  await button(teacher, 'Move device').click();
  await button(teacher, 'Yes, get a seat code').click();
  const spare = await openPage(browser, link);
  await expect(spare.getByText('This class is locked')).toBeVisible();
  await button(spare, 'I have a card or a code').click();
  await spare.getByLabel('The code on your card').fill(await teacher.locator('.seat-code').innerText());
  await expectAccessible(teacher);
  await button(spare, 'Sign in').click();
  await expect(spare.getByText("You're in, Sam!")).toBeVisible();
  await expect(newTab.getByText('Your seat has moved')).toBeVisible();
});

test('a class lasts: a password, settings, the home page, a private link, and deleting it @full', async ({
  browser,
}) => {
  const school = await openSchool({ site: { teacherPassword: 'chalk' } });
  const teacher = await openPage(browser, siteOf(school));
  await button(teacher, 'Host a class').click();
  await teacher.getByRole('dialog').locator('[type=password]').fill('chalk');
  await teacher.keyboard.press('Enter');
  const child = await openPage(browser, await linkOn(teacher));
  await joinAs(child);

  await openTab(teacher, 'Settings');
  await teacher.getByLabel('Class name').fill('4 Melur');
  await teacher.getByLabel('Currency sign').fill('£');
  await teacher.keyboard.press('Tab');
  await teacher.getByLabel('Turn timer').selectOption('30 seconds');
  await teacher.getByLabel('Sound on').click();
  await expect(teacher.getByRole('heading', { name: '4 Melur' })).toBeVisible();
  await expectAccessible(teacher);
  await button(teacher, 'Show my key').click();
  const laptop = await openPage(browser, await teacher.getByLabel('Class key').innerText());
  await chooseRound(laptop, /^Quote Quest/);
  await expect(child.locator('.money')).toHaveText(['£0', '£0']);
  await expect(child.getByRole('timer')).toBeVisible();
  await expect(button(child, 'Sound')).toBeVisible();

  // The server is started once with the wrong data folder, which must not cost the teacher the key.
  await school.stop();
  const stranger = await openSchool({ port: school.port });
  await expect(teacher.getByText('This server has no class with that key')).toBeVisible();
  await stranger.stop();
  await school.start();
  await teacher.goto(siteOf(school));
  await teacher.getByRole('link', { name: /Open 4 Melur/ }).click();
  await openTab(teacher, 'Settings');
  await button(teacher, 'Delete this class').click();
  await button(teacher, 'Yes, delete it').click();
  await expect(teacher.getByText('This room has been deleted.')).toBeVisible();
  await teacher.goto(siteOf(school));
  await expect(button(teacher, 'Play')).toBeVisible();
  await expect(teacher.getByText('4 Melur')).toHaveCount(0);
});
