import { expect, test } from '@playwright/test';
import { builtInQuotations } from '../../server/content/built-in/quotations.ts';
import { cleanUp } from '../support/folders.ts';
import {
  button,
  chooseRound,
  enter,
  hostClass,
  joinAs,
  linkOn,
  openPage,
  openTab,
  overflowOf,
  rebuild,
  SIZES,
  siteOf,
  solve,
} from '../support/pages.ts';
import { DAY, KNOWLEDGE, openSchool } from '../support/school.ts';
import { inspect, printedPages } from '../support/tour.ts';

test.afterEach(cleanUp);

async function expectToFit(page) {
  for (const size of [SIZES.tablet, SIZES.chromebook]) {
    await page.setViewportSize(size);
    await expect.poll(() => overflowOf(page)).toEqual({ across: 0, down: 0 });
  }
}

test('a child who has finished plays on, is called back, carries on, and earns something to wear @full', async ({
  browser,
}) => {
  const school = await openSchool({ quotes: [{ ...KNOWLEDGE, situation: 'You read up on bees.' }] });
  const teacher = await openPage(browser, siteOf(school), { timezoneId: 'Asia/Kuala_Lumpur' });
  await hostClass(teacher);
  const child = await openPage(browser, await linkOn(teacher));
  await joinAs(child, 'Aina');
  await inspect(child, 'own-01-lobby', 'Play the computer');
  await expect(button(child, /^Practise/)).toHaveCount(0);

  await button(child, /^Escape!/).click();
  await inspect(child, 'own-02-stories', 'Where will you go?');
  await button(child, /^The Topsy-Turvy Bakery/).click();
  await enter(child, 'hint');
  await expect(teacher.getByRole('region', { name: 'On their own' })).toContainText('AinaEscape room');

  await button(child, 'Something else').click();
  await button(child, 'Album').click();
  await expect(child.getByRole('dialog')).toBeVisible();
  await chooseRound(teacher, /^Quote Quest/);
  await expect(child.getByRole('dialog')).toHaveCount(0);
  await solve(child, KNOWLEDGE.text);
  await button(child, 'Bonus round!').click();
  await rebuild(child, KNOWLEDGE.text);
  await button(child, /bees/).click();
  await button(child, 'Done').click();
  await inspect(teacher, 'own-03-dashboard', 'With help: 1');
  await button(child, 'More to play').click();
  await child.reload();
  await button(child, /^Escape!.*Carry on/).click();
  await button(child, /^The Topsy-Turvy Bakery.*Carry on/).click();
  await expect(child.locator('.exchange').last()).toContainText('hint');
  await button(child, 'Something else').click();

  await openTab(teacher, 'Plan');
  await button(teacher, 'Set a goal').click();
  await inspect(teacher, 'own-04-goal', '1 picked');
  await button(teacher, 'Save').click();
  await inspect(child, 'own-05-choices', '0 of 1 remembered');
  await expectToFit(child);
  await button(child, /^Practise/).click();
  await enter(child, KNOWLEDGE.text);
  await button(child, /bees/).click();
  await button(child, 'More to play').click();

  school.clock.advance(DAY);
  await child.reload();
  await button(child, 'Album').click();
  await expect(child.getByRole('dialog')).not.toContainText(KNOWLEDGE.text);
  await inspect(child, 'own-06-face-down', 'Can you say it?');
  await button(child, 'Close').click();
  await button(child, /^Practise.*1 saying ready/).click();
  await enter(child, KNOWLEDGE.text);
  await expect(child.getByText('You remembered it from another day!')).toBeVisible();
  await button(child, /bees/).click();
  await inspect(child, 'own-07-earned', 'New to wear: Bow tie!');
  await button(child, /New to wear/).click();
  await button(child, /^Party hat/).click({ force: true });
  await button(child, /^Bow tie/).click();
  await inspect(child, 'own-08-wardrobe', 'Wearing it');
  await button(child, 'Close').click();
  await button(child, 'More to play').click();
  await expect(child.getByText('You have reached the goal!')).toBeVisible();
  await expect(child.locator('.portrait image')).toHaveAttribute('href', /bow-tie/);

  await openTab(teacher, 'Settings');
  await expect(teacher.getByLabel('Time zone')).toHaveValue('Asia/Kuala_Lumpur');
  await button(child, /^Play the computer/).click();
  await button(child, 'Yes, start a new one').click();
  await expect(child.locator('.board')).toBeVisible();
  await teacher.getByLabel('Play on their own').click();
  await expect(child.getByText('Your teacher will start the game.')).toBeVisible();
  await expect(child.locator('.free-choice, .board')).toHaveCount(0);
});

test('a teacher starts a unit, changes a week, prints its sheet, holds sayings back and runs a check @full', async ({
  browser,
}) => {
  const school = await openSchool({ quotes: builtInQuotations() });
  const teacher = await openPage(browser, siteOf(school));
  await hostClass(teacher, '4 Melur');
  const child = await openPage(browser, await linkOn(teacher));
  await joinAs(child, 'Aina');
  await openTab(teacher, 'Plan');
  await inspect(teacher, 'plan-01-empty', 'A six-week unit');
  await button(teacher, 'Start the hard unit').click();
  for (const week of [2, 3, 4, 5, 6, 1]) {
    await button(teacher, new RegExp(`^Teach this week: Week ${week}`)).click();
    await expect(teacher.locator('.weeks > .current')).toContainText(`Week ${week}`);
    await button(teacher, 'Make the sheet').click();
    const sheets = await teacher.locator('.printout').count();
    expect(await printedPages(teacher, `sheet-${week}`)).toEqual([sheets, sheets]);
    await button(teacher, 'Back to the plan').click();
  }

  await button(teacher, /^Change: Week 1/).click();
  await teacher.locator('.picker').getByRole('checkbox', { checked: true }).first().click();
  await teacher.getByRole('searchbox').fill('aesop');
  const added = await teacher.locator('.picker li:has(input:not(:checked)) strong').first().textContent();
  await teacher.getByLabel(added).check();
  await button(teacher, 'Take out The Topsy-Turvy Bakery').click();
  await teacher.getByLabel('Add a round').selectOption('Check');
  await inspect(teacher, 'plan-02-week', '4 picked');
  await button(teacher, 'Save').click();
  await expect(teacher.locator('.weeks > .current')).toContainText(added);
  await button(teacher, 'Make the sheet').click();
  await expect(teacher.locator('.answer-key')).toContainText(added);
  await inspect(teacher, 'plan-03-sheet', 'Find the missing words');
  await button(teacher, 'Back to the plan').click();
  await teacher.getByLabel('Hold back').selectOption('1 saying');
  await button(teacher, 'Draw them').click();
  await inspect(teacher, 'plan-04-unit', 'Release them');

  await button(teacher, 'Lesson').click();
  await expect(teacher.getByRole('list', { name: 'With tablets or laptops' }).locator('li')).toHaveText([
    /Quote Quest\s+next/,
    /Quote Quest/,
    /Remember/,
    /Check/,
  ]);
  await teacher.locator('.steps').getByRole('button', { name: 'Check' }).click();
  await inspect(child, 'plan-05-check', '1 of 4');
  await expect(button(child, 'Help me')).toHaveCount(0);
  await enter(child, 'a guess');
  await expect(child.getByText('2 of 4')).toBeVisible();
  await button(child, "I don't know").click();
  await inspect(child, 'plan-06-meaning', '3 of 4');
  await child.locator('.situation').first().click();
  await expect(child.getByText('4 of 4')).toBeVisible();
  await button(child, "I don't know").click();
  await inspect(child, 'plan-07-thanks', 'Thank you!');
  await button(teacher, 'Report').click();
  await expect(teacher.getByRole('region', { name: 'Checks' }).getByRole('row')).toHaveText([
    /Children/,
    /Taught \(1\)10 of 10 of 1/,
    /Held back \(1\)10 of 10 of 1/,
  ]);
});

test('a double tap on a tablet does not answer the next question of a check @full', async ({ browser }) => {
  const school = await openSchool({ quotes: ['Apples fall', 'Bees hum', 'Cats nap', 'Dogs dig'] });
  const { code, teacher } = await school.openClass(0);
  const child = await openPage(browser, `${siteOf(school)}r/${code}`);
  await joinAs(child, 'Aina');
  await expect(child.getByText("You're in")).toBeVisible();
  await teacher.host('start-round', { game: 'check' });
  // As Safari sends them, with no count. The page reads the time from the event.
  const tapAt = (timeStamp) =>
    button(child, "I don't know").evaluate((target, value) => {
      target.dispatchEvent(new PointerEvent('pointerdown', { bubbles: true, pointerType: 'touch' }));
      const click = new MouseEvent('click', {
        bubbles: true,
        cancelable: true,
        detail: 1,
        clientX: 9,
        clientY: 9,
      });
      return target.dispatchEvent(Object.defineProperty(click, 'timeStamp', { value }));
    }, timeStamp);
  await tapAt(1e7);
  await expect(child.getByText('2 of 4')).toBeVisible();
  expect(await tapAt(1e7 + 200)).toBe(false);
  expect(await tapAt(1e7 + 2000)).toBe(true);
  await expect(child.getByText('3 of 4')).toBeVisible();
});
