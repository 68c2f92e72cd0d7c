import { expect, test } from '@playwright/test';
import { builtInQuotations } from '../../server/content/built-in/quotations.ts';
import { cleanUp } from '../support/folders.ts';
import { button, openPage, siteOf } from '../support/pages.ts';
import { openSchool } from '../support/school.ts';

test.afterEach(cleanUp);

/** Tabs to it and presses Enter. */
async function reach(page, target) {
  await expect(target).toBeVisible();
  for (let tabs = 0; tabs < 60 && !(await target.evaluate((one) => one === document.activeElement)); tabs++)
    await page.keyboard.press('Tab');
  await expect(target).toBeFocused();
  await page.keyboard.press('Enter');
}

test('a room is built, tried and escaped by keyboard alone @full', async ({ browser }) => {
  const page = await openPage(browser, siteOf(await openSchool()));
  await reach(page, page.getByRole('link', { name: 'Start building' }));
  await reach(page, page.getByLabel('Made by'));
  await page.keyboard.type('Aina');
  await reach(page, button(page, /Way out/));
  await reach(page, page.getByLabel('Other way 1'));
  await page.keyboard.type('sing loudly');
  await reach(page, button(page, 'Try my room'));
  await expect(page.getByLabel('What do you do?')).toBeFocused();
  await page.keyboard.type('sing loudly\n');
  await reach(page, page.locator('.finish button'));
  await reach(page, button(page, 'Get a link'));
  await expect(page.getByLabel('Link to share')).toBeVisible();
});

test('a game against the computer and its bonus round are finished by keyboard alone @full', async ({
  browser,
}) => {
  const page = await openPage(browser, siteOf(await openSchool({ quotes: ['Be kind'] })));
  await reach(page, button(page, 'Challenge it'));
  await reach(page, button(page, 'Easy'));
  await reach(page, button(page, "Let's play!"));
  await expect(page.getByText('Your turn!')).toBeVisible();
  await page.keyboard.type('/be kind\n');
  await reach(page, button(page, 'Bonus round!'));
  const tiles = page.getByRole('group', { name: 'Words to use' });
  for (const name of ['Be', 'kind']) await reach(page, tiles.getByRole('button', { name }));
  await reach(page, button(page, 'Check'));
  await expect(page.getByText('Learning it')).toBeVisible();
});

test('a teacher names a class, starts the unit and runs a show by keyboard alone @full', async ({
  browser,
}) => {
  const page = await openPage(browser, siteOf(await openSchool({ quotes: builtInQuotations() })));
  await reach(page, button(page, 'Host a class'));
  await reach(page, button(page, 'Keep this class'));
  await expect(page.getByRole('dialog').getByRole('textbox')).toBeFocused();
  await page.keyboard.type('4 Melur\n');
  await reach(page, button(page, 'Remind me later'));
  await reach(page, button(page, 'More'));
  await reach(page, button(page, /^Plan/));
  await reach(page, button(page, 'Start the easy unit'));
  await reach(page, button(page, 'Lesson'));
  await expect(page.getByRole('heading', { name: 'Week 1: Kindness' })).toBeVisible();
  await reach(page, page.locator('.other-rounds summary'));
  await expect(page.locator('.round-choice').first()).toBeVisible();
  await reach(page, page.locator('.step.next'));
  await reach(page, button(page, 'They want to solve'));
  await reach(page, button(page, 'Right'));
  await expect(button(page, 'Next saying')).toBeVisible();
});
