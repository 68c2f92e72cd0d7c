import { expect, test } from '@playwright/test';
import { cleanUp } from '../support/folders.ts';
import { button, openPage, siteOf } from '../support/pages.ts';
import { openSchool } from '../support/school.ts';

test.afterEach(cleanUp);

test('a teacher with no manual is playing in two clicks, and a double click makes one class', async ({
  browser,
}) => {
  const page = await openPage(browser, siteOf(await openSchool()));
  const made = [];
  page.on('request', (request) => request.method() === 'POST' && made.push(new URL(request.url()).pathname));
  await button(page, 'Host a class').dblclick();
  await page.locator('.step.next').click();
  await expect(page.getByText(/call a letter!/)).toBeVisible();
  expect(made).toEqual(['/api/rooms']);
});
