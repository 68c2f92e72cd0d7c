// Makes the pictures in docs/ by playing the real thing.
import { chromium } from '@playwright/test';
import { builtInQuotations } from '../../server/content/built-in.ts';
import { LAUNCH_OPTIONS } from '../support/chromium.ts';
import { cleanUp } from '../support/folders.ts';
import { button, guess, openPage, siteOf, startDuel } from '../support/pages.ts';
import { PROJECT } from '../support/process.ts';
import { openSchool } from '../support/school.ts';

const browser = await chromium.launch(LAUNCH_OPTIONS);
const quotes = builtInQuotations().filter(({ text }) => text.includes('have a friend'));
const school = await openSchool({ quotes, rolls: [600, 500, 900] });

const [first, second] = await startDuel(browser, siteOf(school), {}, ['', '']);
for (const letter of 'tez') await guess(first, letter);
for (const letter of 'hn') await guess(second, letter);
await second.mouse.move(0, 0);
await second.screenshot({ path: `${PROJECT}docs/quote-quest.png` });

const solo = await openPage(browser, `${siteOf(school)}escape`);
await button(solo, /Workshop/).click();
for (const typed of ['talk to madam tock', 'look in the toolbocks']) {
  await solo.getByLabel('What do you do?').fill(typed);
  await solo.keyboard.press('Enter');
  await solo.getByText(typed).last().waitFor();
}
await solo.getByText('I read that as').waitFor();
await solo.screenshot({ path: `${PROJECT}docs/escape-room.png` });

await cleanUp();
await browser.close();
