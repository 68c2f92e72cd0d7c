import { expect, test } from '@playwright/test';
import { systemClock } from '../../server/clock.ts';
import { builtInQuotations } from '../../server/content/built-in/quotations.ts';
import { cleanUp } from '../support/folders.ts';
import {
  button,
  chooseRound,
  expectAccessible,
  expectBoard,
  guess,
  hostClass,
  joinAs,
  linkOn,
  openPage,
  openTab,
  rebuild,
  siteOf,
  solve,
  startDuel,
} from '../support/pages.ts';
import { KNOWLEDGE, openSchool } from '../support/school.ts';

test.afterEach(cleanUp);

test('the loser gets the bonus round too: tiles, then first letters next time, and an album to print @full', async ({
  browser,
}) => {
  const school = await openSchool({ quotes: [{ ...KNOWLEDGE, situation: 'You read up on bees.' }] });
  const prepare = (page) =>
    page.addInitScript(() => {
      window.spoken = '';
      speechSynthesis.speak = ({ text }) => {
        window.spoken += text;
      };
    });
  const [aina, ben] = await startDuel(browser, siteOf(school), { prepare });
  await guess(aina, 'w');
  await expect(button(ben, 'Read aloud')).toHaveCount(0);
  await solve(aina, KNOWLEDGE.text);
  await button(ben, 'Read aloud').click();
  expect(await ben.evaluate(() => window.spoken)).toBe(KNOWLEDGE.text + KNOWLEDGE.author + KNOWLEDGE.meaning);

  await button(aina, 'Bonus round!').click();
  await button(aina, 'Skip').click();
  await button(aina, 'Play again').click();

  await button(ben, 'Bonus round!').click();
  await rebuild(ben, 'Knowledge power. is');
  await expect(ben.getByText('Nearly!')).toBeVisible();
  await expectAccessible(ben);
  await ben.reload();
  await expect(ben.locator('.answer-row button')).toHaveText(['Knowledge']);
  await rebuild(ben, 'is power.');
  await ben.locator('.situation').filter({ hasNotText: 'bees' }).first().click();
  await expect(ben.getByText('fits another saying better')).toBeVisible();
  await button(ben, /bees/).click();
  await button(ben, 'Done').click();
  await button(ben, 'Play again').click();
  await solve(ben, KNOWLEDGE.text);

  await button(ben, 'Bonus round!').click();
  await expect(ben.locator('.answer-row')).toHaveText('K________i_p____.');
  await ben.keyboard.type('nolidge is power\n');
  await expect(ben.getByText('You built it!')).toBeVisible();

  await ben.goto(siteOf(school));
  await button(ben, 'Album').click();
  await expect(ben.getByRole('dialog')).toContainText(/1 saying collected.*Knowledge is power.*Learning it/s);
  await expectAccessible(ben);
  await ben.emulateMedia({ media: 'print' });
  await expect(ben.locator('main')).toBeHidden();
  await expect(ben.locator('.quote-book')).toBeVisible();
});

test("a teacher picks today's few, then mends an uploaded list, plays it, and runs a remember round @full", async ({
  browser,
}) => {
  const school = await openSchool({ quotes: builtInQuotations(), clock: systemClock });
  const teacher = await openPage(browser, siteOf(school));
  await hostClass(teacher);
  const child = await openPage(browser, await linkOn(teacher));
  await joinAs(child, 'Aina');

  await openTab(teacher, 'Quotations');
  for (const filter of ['Courage', 'Easy']) await button(teacher, filter).click();
  const easyCourage = builtInQuotations().filter(
    ({ theme, level }) => theme === 'courage' && level === 'easy',
  );
  await expect(button(teacher, `Play these ${easyCourage.length}`)).toBeVisible();
  await button(teacher, 'Untick all').click();
  await teacher.getByLabel(easyCourage[0].text).check();
  await button(teacher, 'Play this one').click();
  await expect(teacher.getByText('This class plays your 1 quotation.')).toBeVisible();

  await teacher
    .getByLabel('Paste your quotations')
    .fill('1. “Sharing is caring” — Gran\n2. Look before you leap');
  await button(teacher, 'Preview').click();
  await expect(teacher.getByLabel('Author 1')).toHaveValue('Gran');
  const buffer = Buffer.from('Saying;Who\r\nBe knd;Gran\r\n2026;Gran\r\nDrop this one;Gran\r\n');
  await teacher.getByLabel('Choose a file').setInputFiles({ name: 'list.csv', mimeType: 'text/csv', buffer });
  await expect(teacher.getByText('Line 3 is left out')).toBeVisible();
  const column = teacher.getByRole('group', { name: 'What is each part?' }).getByRole('combobox').first();
  await column.selectOption({ index: 1 });
  await expect(teacher.getByText('it repeats line 2').first()).toBeVisible();
  await column.selectOption({ index: 0 });
  await expect(teacher.getByRole('textbox', { name: 'Quotation 2' })).toHaveValue('Be knd');
  await teacher.getByRole('textbox', { name: 'Quotation 2' }).fill('Be kind');
  await teacher.getByLabel('Use quotation 3').uncheck();
  await expectAccessible(teacher);
  await button(teacher, 'Play this one').click();
  await expect(teacher.getByText('Saved.')).toBeVisible();

  await button(teacher, 'Lesson').click();
  await chooseRound(teacher, /^Quote Quest/);
  await expectBoard(child, '__ ____');
  await solve(child, 'be kind');
  await button(child, 'Bonus round!').click();
  await expect(button(child, 'Check')).toBeVisible();
  await expect(button(child, 'Skip')).toHaveCount(0);
  await rebuild(child, 'Be kind');
  await expect(teacher.getByText('1 through the bonus round')).toBeVisible();

  await chooseRound(teacher, /^Remember/);
  await expect(child.getByRole('heading', { name: 'Do you remember?' })).toBeVisible();
  await child.getByRole('textbox').fill('be kind');
  await button(child, 'Check').click();
  await button(child, 'Album').click();
  await expect(child.getByRole('dialog')).toContainText(/Aina's album.*1 saying collected/s);
  await button(teacher, 'Report').click();
  const grid = teacher.getByRole('region', { name: 'Children and sayings' });
  await expect(grid.getByRole('row', { name: 'Aina' }).getByRole('img')).toHaveAttribute('alt', 'Learning');
});
