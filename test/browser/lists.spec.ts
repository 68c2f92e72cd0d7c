import { expect, test } from '@playwright/test';
import { cleanUp } from '../support/folders.ts';
import { button, expectAccessible, hostClass, openPage, openTab, siteOf } from '../support/pages.ts';
import { openSchool } from '../support/school.ts';

test.afterEach(cleanUp);

test("a teacher says what each part is, and corrects a list's language and pinyin @full", async ({
  browser,
}) => {
  const teacher = await openPage(browser, siteOf(await openSchool()));
  await hostClass(teacher);
  await openTab(teacher, 'Quotations');
  const cell = (name) => teacher.getByRole('textbox', { name });
  const language = teacher.locator('.list-preview').getByLabel('Language');
  await teacher
    .getByLabel('Paste your quotations')
    .fill('Sampan kecil, dayung setia - Usaha yang tekun\n小舟先行 - 比喻小的先走');
  await button(teacher, 'Preview').click();
  await expect(cell('Meaning 1')).toHaveValue('Usaha yang tekun');
  await expect(cell('Quotation 1')).toHaveAttribute('lang', 'ms');
  await expect(cell('Pinyin 2')).toHaveValue('xiǎo zhōu xiān xíng');
  await expectAccessible(teacher);

  await language.selectOption('und');
  await teacher.getByLabel('Part 2').selectOption('author');
  await expect(cell('Author 1')).toHaveValue('Usaha yang tekun');
  await expect(language).toHaveValue('und');

  await cell('Quotation 2').fill('大舟先行');
  await expect(cell('Pinyin 2')).toHaveValue('');
  await button(teacher, 'Play these 2').click();
  await expect(cell('Pinyin 2')).toHaveValue('dà zhōu xiān xíng');
  await cell('Pinyin 2').fill('da4 zhou1');
  await expect(teacher.getByText('one syllable for each character')).toBeVisible();
  await cell('Pinyin 2').fill('da4 zhou1 xian1hang2');
  await button(teacher, 'Play these 2').click();
  await expect(cell('Pinyin 2')).toHaveValue('dà zhōu xiān háng');
  await expect(cell('Quotation 1')).toHaveAttribute('lang', 'und');
});
