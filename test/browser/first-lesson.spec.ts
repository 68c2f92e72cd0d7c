import { expect, test } from '@playwright/test';
import { cleanUp } from '../support/folders.ts';
import { button, hostClass, openPage, openTab, siteOf } from '../support/pages.ts';
import { openSchool } from '../support/school.ts';

test.afterEach(cleanUp);

test('Back returns through the parts of her page, and a reload keeps her place @full', async ({
  browser,
}) => {
  const page = await openPage(browser, siteOf(await openSchool({ quotes: ['Be kind', 'Try again'] })));
  await hostClass(page);
  await openTab(page, 'Quotations');
  await page.reload();
  await expect(button(page, 'Play these 2')).toBeVisible();
  await openTab(page, 'Children');
  await button(page, 'Add names').click();
  await page.goBack();
  await expect(button(page, 'Add names')).toBeVisible();
  await page.goBack();
  await expect(button(page, 'Play these 2')).toBeVisible();
  await page.goBack();
  await expect(page.locator('.today')).toBeVisible();
});

test('a teacher with no manual is playing in two clicks, and a double click makes one class', async ({
  browser,
}) => {
  const page = await openPage(browser, siteOf(await openSchool()));
  const made = [];
  page.on('request', (request) => request.method() === 'POST' && made.push(new URL(request.url()).pathname));
  await button(page, 'Host a class').dblclick();
  await page.locator('.step.next').click();
  await expect(page.getByText(/call a letter!/)).toBeVisible();
  expect(made.filter((path) => path === '/api/rooms')).toHaveLength(1);
});
