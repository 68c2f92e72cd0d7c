import { expect, test } from '@playwright/test';
import { builtInQuotations } from '../../server/content/built-in/quotations.ts';
import { workbook } from '../lists/workbooks.ts';
import { shareTablet, tapIn } from '../support/door.ts';
import { cleanUp } from '../support/folders.ts';
import { button, guess, joinAs, openPage, openTab, rebuild, siteOf, solve } from '../support/pages.ts';
import { CLASS_OF_34, registeredClass, wrongPicturesFor } from '../support/register.ts';
import { KNOWLEDGE, openSchool } from '../support/school.ts';
import { inspect } from '../support/tour.ts';

test.afterEach(cleanUp);
test.describe.configure({ timeout: 600_000 });

async function onScreens(browser, names, options) {
  const school = await openSchool(options);
  const room = await registeredClass(school, names);
  const site = siteOf(school);
  const desk = () => openPage(browser, `${site}class/${room.code}#${room.teacher.token}`);
  return { school, ...room, site, link: `${site}r/${room.code}`, desk };
}

test("a shared tablet never drops the next child into the last one's seat", async ({ browser }) => {
  const {
    teacher,
    cards: [aina, ben],
    site,
    link,
    code,
    rows,
  } = await onScreens(browser, ['Aina', 'Ben']);
  const tablet = await openPage(browser, link);
  await expect(tablet.getByText('when your teacher opens sign-in')).toBeVisible();
  await expect(tablet.getByText('Aina')).toHaveCount(0);
  await teacher.host('sign-in', { open: true });
  await tapIn(tablet, aina);
  await expect(tablet.getByText("You're in, Aina!")).toBeVisible();
  await tablet.reload();
  await expect(tablet.getByText("You're in, Aina!")).toBeVisible();

  await tablet.goto(site);
  await tablet.getByLabel('Got a code?').fill(code);
  await button(tablet, 'Join').click();
  await tapIn(tablet, ben);
  await expect(tablet.getByText("You're in, Ben!")).toBeVisible();
  await teacher.host('start-round');
  await teacher.host('pause');
  await tablet.getByRole('dialog').getByRole('button', { name: 'Not me' }).click();
  await button(tablet, 'No, sign out').click();
  await expect(tablet.getByText('Tap your name.')).toBeVisible();
  await expect(button(tablet, /Continue/)).toHaveCount(0);
  expect((await rows()).map(({ presence }) => presence)).toEqual(['away', 'away']);
  expect(await tablet.evaluate(() => JSON.stringify({ ...localStorage, ...sessionStorage }))).not.toContain(
    'token',
  );
});

test('a child who joined by link is asked, and "Not me" does not cost them their way back @full', async ({
  browser,
}) => {
  const { link } = await onScreens(browser, []);
  const tablet = await openPage(browser, link);
  await joinAs(tablet, 'Sam');
  await button(tablet, 'Not me').click();
  await button(tablet, 'No, sign out').click();
  await joinAs(tablet, 'Tia');
  await expect(tablet.getByText("You're in, Tia!")).toBeVisible();
  await tablet.goto('about:blank');
  await tablet.goto(link);
  await button(tablet, /Continue as Sam/).click();
  await expect(tablet.getByText("You're in, Sam!")).toBeVisible();
});

test('every screen of signing in, and of sharing a tablet @full', async ({ browser }) => {
  const {
    teacher,
    cards,
    link,
    tablet: bySocket,
  } = await onScreens(browser, CLASS_OF_34, {
    quotes: [{ ...KNOWLEDGE, situation: 'You read up on bees.' }],
  });
  const page = await openPage(browser, link);
  await inspect(page, 'door-01-closed', 'when your teacher opens sign-in');
  await button(page, 'I have a card or a code').click();
  await page.getByLabel('The code on your card').fill('BBBBB-BBBBB');
  await button(page, 'Sign in').click();
  await inspect(page, 'door-02-code', 'No card has that code');
  await teacher.host('sign-in', { open: true });
  await button(page, 'Find my name').click();
  await inspect(page, 'door-03-names', 'Tap your name.');
  await tapIn(page, { ...cards[0], pictures: wrongPicturesFor(cards[0]) });
  await inspect(page, 'door-04-wrong', 'Those are not your two pictures');
  await page.locator('.picture-wall button').nth(2).click();
  await inspect(page, 'door-05-pictures', 'Tap your two pictures');
  await button(page, 'That is not my name').click();
  await shareTablet(page, cards.slice(0, 2));
  await inspect(page, 'door-06-pair', 'Against each other');
  for (const friend of [cards[9], cards[30], cards[22]]) {
    await button(page, 'Add a friend').click();
    await tapIn(page, friend);
  }
  await inspect(page, 'door-07-five', /and Danish Iskandar!/);

  await teacher.host('start-round');
  await expect(page.locator('.board')).toBeVisible();
  await bySocket(...cards.slice(3, 7));
  await guess(page, 'w');
  await inspect(page, 'door-08-game', 'RM1000');
  await button(page, 'Not me').click();
  await inspect(page, 'door-09-who', 'Who is playing here?');
  await button(page, 'Keep playing').click();
  await solve(page, KNOWLEDGE.text);
  await inspect(page, 'door-10-won', /win!/);
  await button(page, "Muhammad Aqil's bonus round").click();
  await inspect(page, 'door-11-bonus', 'Muhammad Aqil, it is your go!');
  await rebuild(page, KNOWLEDGE.text);
  await button(page, /bees/).click();
  await inspect(page, 'door-12-pass', 'Pass to Nur Aisyah A');

  await teacher.host('end-round');
  await teacher.host('start-round', { game: 'build' });
  await expect(page.getByLabel('Made by')).toHaveValue('Muhammad Aqil');
  await page.getByLabel('Name of the room').fill('The Den of Aqil');
  await button(page, 'Pass to Siti Nurhaliza').click();
  await expect(page.getByLabel('Made by')).toHaveValue('Siti Nurhaliza');
  await expect(page.getByLabel('Name of the room')).not.toHaveValue('The Den of Aqil');
  await inspect(page, 'door-13-building', 'Siti Nurhaliza, it is your go!');
  await button(page, 'Pass to Muhammad Aqil').click();
  await page.reload();
  await expect(page.getByLabel('Name of the room')).toHaveValue('The Den of Aqil');
});

test('a child who has everything read aloud hears what can be seen, and no more @full', async ({
  browser,
}) => {
  const {
    teacher,
    cards: [aina],
    link,
  } = await onScreens(browser, ['Aina'], {
    quotes: [{ ...KNOWLEDGE, situation: 'You read up on bees.' }],
    rolls: [1000],
  });
  await teacher.host('support', { playerId: aina.playerId, support: { readAloud: true } });
  const prepare = (page) =>
    page.addInitScript(() => {
      window.spoken = [];
      speechSynthesis.speak = ({ text }) => window.spoken.push(text);
    });
  const page = await openPage(browser, `${link}#${aina.signInCode}`, { prepare });
  const spoken = () => page.evaluate(() => window.spoken.join('|'));
  await expect.poll(spoken).toContain("You're in, Aina!");
  await teacher.host('start-round');
  for (const letter of 'si') await guess(page, letter);
  await expect.poll(spoken).toContain('blank is blank');
  expect(await spoken()).not.toMatch(/knowledge|power/i);
  await solve(page, KNOWLEDGE.text);
  await button(page, 'Bonus round!').click();
  await expect.poll(spoken).toContain('Tap the words in order');
  await page.getByRole('group', { name: 'Words to use' }).getByRole('button', { name: 'Knowledge' }).click();
  await expect.poll(spoken).toMatch(/\|Knowledge$/);
  await rebuild(page, 'is power.');
  await expect.poll(spoken).toContain('You read up on bees.');
});

test("every screen of the teacher's register, key and substitute @full", async ({ browser }) => {
  const { school, code, desk, site, json } = await onScreens(browser, []);
  await school.seat(code, { name: 'Aqil' });
  const teacher = await desk();
  await inspect(teacher, 'register-01-lobby', 'Add your class list');
  await button(teacher, 'Add names').click();
  const rows = [
    ['SK Taman Melur'],
    ['Bil', 'Nama Murid', 'Nama Penjaga'],
    ...CLASS_OF_34.map((name, at) => [`${at + 1}`, name, 'Encik Ali']),
    ['', 'Jumlah: 34'],
  ];
  await teacher.getByLabel('Choose a file').setInputFiles({
    name: 'kelas.xlsx',
    mimeType: 'application/zip',
    buffer: Buffer.from(workbook({ Melur: rows })),
  });
  await inspect(teacher, 'register-02-preview', '34 names found');
  await button(teacher, 'Add 34 children').click();
  await expect(teacher.getByLabel('Lock the class')).toBeChecked();
  await button(teacher, 'Open sign-in').click();
  await expect(button(teacher, 'Close sign-in')).toBeVisible();
  const [, aqil] = (await json('/register')).children;
  for (let count = 0; count < 3; count++)
    await school.join(code, { playerId: aqil.playerId, pictures: wrongPicturesFor(aqil) });
  await inspect(teacher, 'register-03-children', '3 wrong tries');

  await button(teacher, 'Card and support: Muhammad Aqil').click();
  await button(teacher, 'Let them try now: Muhammad Aqil').click();
  await teacher.getByLabel('Level of saying').selectOption('Easy');
  await teacher.getByLabel('Tiles only').click();
  await teacher.getByLabel('Keep apart from').selectOption('Arjun');
  await inspect(teacher, 'register-04-child', 'Kept apart from Arjun');
  await button(teacher, 'Replace a lost card').click();
  await button(teacher, 'Yes, replace').click();
  await expect(teacher.locator('.own-code')).not.toContainText(aqil.signInCode.slice(0, 5));
  await button(teacher, 'All children').click();
  await expect(teacher.getByText('Muhammad Aqil bin Abdul Rahman · Easy · Tiles only')).toBeVisible();
  await button(teacher, 'Card and support: Aqil').click();
  await teacher.getByLabel('Merge into').selectOption('Muhammad Aqil');
  await button(teacher, 'Yes, merge them').click();
  await button(teacher, 'Card and support: Zara').click();
  await button(teacher, 'Erase this child').click();
  await button(teacher, 'Yes, erase').click();
  await expect(teacher.getByText('33 children on the register')).toBeVisible();
  await button(teacher, 'Print cards').click();
  await inspect(teacher, 'register-05-cards', 'My code');
  if (process.env.SHOTS) await teacher.pdf({ path: `${process.env.SHOTS}/cards.pdf`, format: 'A4' });
  await button(teacher, 'Lesson').click();
  await inspect(teacher, 'register-06-lobby', '1 of 33 children here');

  await openTab(teacher, 'Settings');
  await button(teacher, "Make a substitute's link").click();
  const link = await teacher.getByRole('textbox', { name: "The substitute's link" }).inputValue();
  await button(teacher, 'Close').click();
  await inspect(teacher, 'register-07-settings', 'Withdraw it');
  const substitute = await openPage(browser, link);
  await button(substitute, 'Children').click();
  await button(substitute, 'Card and support: Arjun').click();
  await expect(substitute.locator('.secret')).toHaveCount(2);
  await inspect(substitute, 'register-08-substitute', 'Signing in');
  await openTab(substitute, 'Settings');
  await expect(button(substitute, /Delete|Download|link/)).toHaveCount(0);
  // Trying that link in her own browser must not cost her the key.
  const ownTab = await teacher.context().newPage();
  await ownTab.goto(link);
  await expect(ownTab.getByText('Substitute')).toBeVisible();
  await button(teacher, 'Withdraw it').click();
  await expect(substitute.getByText('This link no longer opens the class.')).toBeVisible();
  await teacher.reload();
  await openTab(teacher, 'Settings');

  await button(teacher, 'Another class like this').click();
  await teacher.getByRole('textbox', { name: 'What is your class called?' }).fill('4 Mawar');
  await button(teacher, 'OK').click();
  await expect(teacher.getByRole('heading', { level: 1 })).toHaveText('4 Mawar');
  await button(teacher, 'Keep this class').click();
  await inspect(teacher, 'register-09-key', 'Keep the key to 4 Mawar');
  await button(teacher, 'Remind me later').click();
  await expect(button(teacher, 'Keep this class')).toBeVisible();
  await teacher.goto(site);
  await button(teacher, 'Host a class').click();
  await inspect(teacher, 'register-10-name', 'What is your class called?');
  await button(teacher, 'Cancel').click();
  await button(teacher, 'I already have a class').click();
  await teacher
    .getByLabel('Open a class file')
    .setInputFiles({ name: 'a.txt', mimeType: 'text/plain', buffer: Buffer.from('Aina') });
  await expect(teacher.getByText('That is not a class file.')).toBeVisible();
});

test('the list editor throws nothing away unasked, and says "Saved" only of what is @full', async ({
  browser,
}) => {
  const { desk, json } = await onScreens(browser, [], { quotes: builtInQuotations() });
  const teacher = await desk();
  const line = (number) => teacher.getByRole('textbox', { name: `Quotation ${number}` });
  await openTab(teacher, 'Quotations');
  await expect(button(teacher, 'Play these 150')).toBeVisible();
  let release = null;
  const reading = new Promise((resolve) => {
    release = resolve;
  });
  await teacher.route('**/preview?*', (route) => reading.then(() => route.continue()));
  await teacher.getByLabel('Paste your quotations').fill('Be kind to all.\n2026\nLook before you leap.');
  await button(teacher, 'Preview').click();
  await expect(teacher.getByText('Reading…')).toBeVisible();
  await expect(teacher.getByRole('region', { name: 'Preview' })).toHaveCount(0);
  release();

  await line(1).fill('Start the year well.');
  await button(teacher, 'Untick all').click();
  await button(teacher, 'Tick all').click();
  await button(teacher, 'Courage').click();
  await button(teacher, 'No, go back').click();
  await teacher.getByLabel('Name of the list').fill('Week 1');
  await button(teacher, 'Play these 3').click();
  await expect(teacher.getByText('Saved.')).toBeVisible();
  await line(2).fill('Be kind to us all.');
  await expect(teacher.getByText('Saved.')).toHaveCount(0);
  await expect(teacher.getByText('Not saved yet.')).toBeVisible();
  await button(teacher, 'Play these 3').click();
  await expect(teacher.getByText('Saved.')).toBeVisible();

  await button(teacher, 'Copy: Week 1').click();
  await expect(teacher.getByLabel('Name of the list')).toHaveValue('Copy of Week 1');
  await teacher.getByLabel('Use quotation 1').uncheck();
  await button(teacher, 'Play these 2').click();
  await inspect(teacher, 'lists-01-two', 'This class plays your 2 quotations.');
  await button(teacher, 'Go back to all of them').click();
  await expect(teacher.getByText('This class plays all 150 quotations.')).toBeVisible();
  await expect(teacher.getByText('Saved.')).toHaveCount(0);
  await button(teacher, 'Play this: Week 1').click();
  await expect(teacher.getByText('This class plays your 3 quotations.')).toBeVisible();
  const download = teacher.waitForEvent('download');
  await button(teacher, 'Download: Week 1').click();
  expect((await download).suggestedFilename()).toBe('week-1.csv');
  await button(teacher, 'Delete: Copy of Week 1').click();
  await button(teacher, 'Yes, delete it').click();
  await expect(teacher.locator('.saved-lists > li')).toHaveCount(1);
  expect((await json('/quotations')).chosen.map(({ text }) => text)).toEqual([
    'Start the year well.',
    'Be kind to us all.',
    'Look before you leap.',
  ]);
});
