// Makes the pictures in docs/ by playing the real thing.
import { chromium } from '@playwright/test';
import { builtInQuotations } from '../../server/content/built-in/quotations.ts';
import { LAUNCH_OPTIONS } from '../support/chromium.ts';
import { cleanUp } from '../support/folders.ts';
import {
  button,
  chooseRound,
  guess,
  hostClass,
  linkOn,
  openPage,
  siteOf,
  startDuel,
} from '../support/pages.ts';
import { PROJECT } from '../support/process.ts';
import { CLASS_OF_34, registeredClass } from '../support/register.ts';
import { openSchool, workers } from '../support/school.ts';
import { deskOf } from '../support/show.ts';
import { teachSixWeeks } from '../support/six-weeks.ts';

async function save(page, name) {
  await page.mouse.move(0, 0);
  await page.evaluate(() => Promise.allSettled([...document.images].map((image) => image.decode())));
  await page.screenshot({ path: `${PROJECT}docs/${name}.png` });
}

const browser = await chromium.launch(LAUNCH_OPTIONS);
const quotes = builtInQuotations().filter(({ text }) => text.includes('have a friend'));
const school = await openSchool({ quotes, rolls: [600, 500, 900] });

const [first, second] = await startDuel(browser, siteOf(school), {}, ['', '']);
for (const letter of 'tez') await guess(first, letter);
for (const letter of 'hn') await guess(second, letter);
await save(second, 'quote-quest');

const solo = await openPage(browser, `${siteOf(school)}escape`);
await button(solo, /Workshop/).click();
for (const typed of ['talk to madam tock', 'look in the toolbocks']) {
  await solo.getByLabel('What do you do?').fill(typed);
  await solo.keyboard.press('Enter');
  await solo.getByText(typed).last().waitFor();
}
await solo.getByText('I read that as').waitFor();
await save(solo, 'escape-room');

const maker = await openPage(browser, `${siteOf(school)}make`);
await maker.getByLabel('Made by').fill('Class 4');
await button(maker, 'Next: Things').click();
await button(maker, /^Hide something/)
  .first()
  .click();
await maker.getByLabel('First they need').fill('key');
await maker.getByText('Nobody can ever find the key').waitFor();
await save(maker, 'room-maker');

const classroom = await openSchool({
  quotes: builtInQuotations(),
  rolls: [700, 1000, 600, 'lose-turn', 900, 800],
});
const teacher = await openPage(browser, siteOf(classroom));
await hostClass(teacher);
const code = (await linkOn(teacher)).slice(-6);
const children = [];
for (let count = 0; count < 30; count++) children.push(await classroom.seat(code));
await chooseRound(teacher, /^Quote Quest/);
for (const [at, child] of children.entries()) {
  await child.until(() => child.table);
  for (const letter of 'tnsrhl'.slice(0, at % 7)) await (await child.sync()).guess(letter);
}
classroom.clock.advance(1000);
await button(teacher, 'Lesson').click();
await teacher
  .getByText(/RM[1-9]/)
  .first()
  .waitFor();
await save(teacher, 'dashboard');

const hall = await openSchool({ quotes, rolls: [600, 900, 500, 800] });
const host = await openPage(browser, siteOf(hall));
await hostClass(host);
await chooseRound(host, /^Class show/);
await button(host, /^4 teams/).click();
for (const letter of 'TNHZR') {
  const key = host.locator(`.key[data-key=${letter}]`);
  await key.click();
  await key.and(host.locator('.used, .missed')).waitFor();
}
await host.getByText('Team Penguin, call a letter!').waitFor();
await save(host, 'show');

const term = await openSchool({ quotes: builtInQuotations(), rateLimit: false });
const melur = await registeredClass(term, CLASS_OF_34);
await melur.teacher.host('settings', { settings: { name: '4 Melur' } });
await melur.teacher.host('unit', { level: 'easy' });
await melur.teacher.host('sign-in', { open: true });
for (const at of [0, 4, 9]) await melur.tablet(...melur.cards.slice(at, at + 4));
const desk = await deskOf(browser, term, melur.teacher);
await desk.getByText('Week 1').waitFor();
await save(desk, 'lesson');
const door = await openPage(browser, `${siteOf(term)}r/${melur.code}`);
await door.getByText('Tap your name.').waitFor();
await save(door, 'sign-in');

const later = await openSchool({ quotes: builtInQuotations(), rateLimit: false });
const report = await deskOf(browser, later, (await teachSixWeeks(later)).teacher);
await button(report, 'Report').click();
await report.getByText('Teach again').waitFor();
await save(report, 'report');

await cleanUp();
await workers.close();
await browser.close();
