import { expect } from '@playwright/test';
import { PICTURE_NAMES } from '../../shared/text/en/sign-in.ts';
import { button } from './pages.ts';

/** Three taps, and no typing. */
export async function tapIn(page, { shortName, pictures }) {
  await button(page, shortName).click();
  for (const picture of pictures) await button(page, PICTURE_NAMES[picture]).click();
}

/** Signs these children in on one page. */
export async function shareTablet(page, [first, ...friends]) {
  await tapIn(page, first);
  for (const friend of friends) {
    await button(page, 'Add a friend').click();
    await tapIn(page, friend);
  }
  await expect(page.locator('.faces > *')).toHaveCount(1 + friends.length);
}
