import { expect, test } from '@playwright/test';
import { cleanUp } from '../support/folders.ts';
import {
  button,
  expectBoard,
  guess,
  joinAs,
  linkOn,
  openPage,
  openTab,
  rebuild,
  SIZES,
  siteOf,
  solve,
  startDuel,
} from '../support/pages.ts';
import { draftsOf, roomWith } from '../support/rooms.ts';
import { KNOWLEDGE, openSchool } from '../support/school.ts';
import { inspect } from '../support/tour.ts';

test.afterEach(cleanUp);

async function sameBrowser(page, url) {
  const tab = await page.context().newPage();
  await tab.goto(url);
  return tab;
}

async function classWithPages(browser, school, name = 'Chen') {
  const { code, teacher } = await school.openClass(0);
  const desk = await openPage(browser, `${siteOf(school)}class/${code}#${teacher.token}`);
  const child = await openPage(browser, `${siteOf(school)}r/${code}`);
  await joinAs(child, name);
  await expect(child.getByText(`You're in, ${name}!`)).toBeVisible();
  return { code, teacher, desk, child };
}

test("freeing the winner's seat gives nobody else the win or the saying @full", async ({ browser }) => {
  const school = await openSchool();
  const [aina, , { code, hostToken }] = await school.seatPair();
  await aina.guess('w');
  await aina.solve(KNOWLEDGE.text);
  const watcher = await openPage(browser, `${siteOf(school)}r/${code}`);
  await (await school.connect(code, hostToken)).host('free-seat', { playerId: aina.playerId });
  await watcher.reload();
  await joinAs(watcher, 'Chen');
  await inspect(watcher, 'truth-freed-seat', 'Aina wins!');
  await expect(watcher.locator('.verdict')).toContainText('Aina solved it');
  await expect(watcher.locator('.name').first()).toHaveText('Aina (now Chen)');
  await expect(button(watcher, 'Bonus round!')).toHaveCount(0);
  await button(watcher, 'Album').click();
  await expect(watcher.getByRole('dialog')).toContainText('every saying that you meet');
});

test("the computer's roll stays the computer's after a seat is taken back, and a shared win says so @full", async ({
  browser,
}) => {
  const school = await openSchool();
  const { code } = await school.createRoom();
  const aina = await openPage(browser, `${siteOf(school)}r/${code}`);
  await joinAs(aina, 'Aina');
  await linkOn(aina);
  const ben = await school.seat(code, { name: 'Ben' });
  await guess(aina, 'w');
  await aina.goto('about:blank');
  await ben.until(() => ben.room.seats[0].player.presence === 'offline');
  school.clock.advance(20_000);
  await ben.act('seat-computer', { level: 'hard' });
  school.clock.advance(4500);
  await ben.until(() => ben.view.last.letter !== 'W');
  await aina.goBack();
  await button(aina, 'Take my seat back').click();
  await expect(aina.locator('.prompt')).toContainText('Your turn, Aina');
  await expect(aina.locator('.news')).toContainText('Professor Volt rolls');
  await solve(aina, KNOWLEDGE.text);
  await inspect(aina, 'truth-own-money', "Aina's own moves made RM2000.");
});

test('names follow a rename, a note is kept until it fits, and settings say when they are not saved @full', async ({
  browser,
}) => {
  const school = await openSchool();
  const { code, teacher, desk, child } = await classWithPages(browser, school);
  const dev = await school.seat(code, { name: 'Dev' });
  await child.goto(siteOf(school));

  await button(desk, 'Children').click();
  await button(desk, 'Rename: Chen').click();
  await desk.getByRole('textbox').fill(' ');
  await desk.keyboard.press('Enter');
  await expect(desk.getByRole('dialog')).toContainText('Type a name first.');
  await desk.getByRole('textbox').fill('Dev');
  await desk.keyboard.press('Enter');
  await expect(desk.getByText('Chen is now Dev 2.')).toBeVisible();
  await teacher.host('settings', { settings: { name: '4 Bestari' } });
  await child.reload();
  await expect(button(child, /Continue/)).toHaveText(/Continue as Dev 2\s+4 Bestari/);

  await teacher.host('start-round', { game: 'build' });
  await draftsOf(school, dev).save(roomWith('plum'));
  await dev.act('hand-in', { revision: 1 });
  await openTab(desk, 'Rooms');
  await desk.locator('.draft-card').click();
  await button(desk, 'Return').click();
  const long = 'Lovely work. '.repeat(24);
  await desk.getByRole('textbox').fill(long);
  await button(desk, 'OK').click();
  await inspect(desk, 'truth-long-note', 'That is 12 too many: the most is 300 characters.');
  await expect(desk.getByRole('textbox')).toHaveValue(long);
  await desk.getByRole('textbox').fill('');
  await button(desk, 'OK').click();
  await dev.until(() => dev.room.making.status === 'returned');

  await openTab(desk, 'Settings');
  await school.stop();
  await expect(desk.getByText('Connection lost')).toBeVisible();
  await desk.getByLabel('Turn timer').selectOption('30');
  await expect(desk.getByLabel('Turn timer')).toHaveValue('0');
  await desk.getByLabel('Class name').fill('4 Cerdik');
  await desk.keyboard.press('Tab');
  await inspect(desk, 'truth-not-saved', 'Not saved.');
  await school.start();
  await expect(desk.getByText('Connection lost')).toHaveCount(0);
  expect(await desk.getByText('cannot be reached').count()).toBe(0);
  await button(desk, 'Save').click();
  await expect(desk.getByRole('heading', { level: 1 })).toHaveText('4 Cerdik');
  await button(desk, 'Children').click();
  await expect(desk.locator('.roster li').first()).toContainText('Offline');
});

test('a bonus round goes on under the next round, and double taps do no harm @full', async ({ browser }) => {
  const school = await openSchool();
  const { teacher, child } = await classWithPages(browser, school);
  for (const type of ['start-round', 'end-round']) await teacher.host(type);
  await button(child, 'Bonus round!').click();
  await rebuild(child, 'is power. Knowledge');
  await expect(child.getByText('Here is the first word')).toBeVisible();
  await button(child, 'is').dblclick();
  const answer = child.getByRole('group', { name: 'Your answer' }).getByRole('button');
  await expect(answer).toHaveText(['Knowledge', 'is']);

  await teacher.host('start-round');
  await inspect(child, 'truth-carried-bonus', 'It is your turn in the next game!');
  await expect(answer).toHaveText(['Knowledge', 'is']);
  await rebuild(child, 'power.');
  await button(child, 'Done').click();
  await expectBoard(child, '_________ __ _____.');

  const { code } = await school.createRoom({ kind: 'duel', oneScreen: true });
  const tablet = await openPage(browser, `${siteOf(school)}r/${code}`, {
    viewport: SIZES.tablet,
    hasTouch: true,
  });
  await joinAs(tablet);
  const key = await tablet.locator('[data-key=Z]').boundingBox();
  await tablet.mouse.click(key.x + 20, key.y + 20);
  await expect(tablet.locator('[data-key=Z]')).toHaveClass(/missed/);
  await tablet.mouse.down({ clickCount: 2 });
  await tablet.mouse.up({ clickCount: 2 });
  await guess(tablet, 'w');
  await expect(tablet.getByRole('dialog')).toHaveCount(0);
});

test('Continue is the main action for a seat that is held, and is not offered for a game that is over or gone @full', async ({
  browser,
}) => {
  const school = await openSchool();
  const { code, hostToken } = await school.createRoom();
  const link = `${siteOf(school)}r/${code}`;
  const aina = await openPage(browser, `${link}.`);
  await joinAs(aina, 'Aina');
  await linkOn(aina);
  const again = await sameBrowser(aina, `${link}/`);
  await inspect(again, 'truth-welcome-back', 'Welcome back!');
  await expect(button(again, /Continue as Aina/)).toBeFocused();
  await expect(button(again, "Let's play!")).toHaveCount(0);

  const ben = await school.seat(code, { name: 'Ben' });
  await expectBoard(aina, '_________ __ _____.');
  await again.goto(siteOf(school));
  await expect(button(again, /Continue as Aina/)).toContainText('with Ben');
  await aina.goto('about:blank');
  await (await school.connect(code, hostToken)).host('end-game');
  await Promise.all([again.waitForResponse(/api\/rooms/), again.reload()]);
  await expect
    .poll(() => again.evaluate(() => localStorage['quote-quest:identities']))
    .toContain('"finished":true');
  await expect(button(again, /Continue/)).toHaveCount(0);

  await school.asHost({ code: ben.code, token: hostToken }, '', 'DELETE');
  await aina.goBack();
  await expect(aina.getByText('No game has that code')).toBeVisible();
  await expect(button(aina, 'Join again')).toHaveCount(0);
});

test('Enter still checks a solution after a click on a tool, and a refused offer is answered @full', async ({
  browser,
}) => {
  const school = await openSchool();
  const [aina, ben] = await startDuel(browser, siteOf(school));
  await button(aina, 'Give up').click();
  await button(aina, 'Yes, give up').click();
  await button(ben, 'Keep playing').click();
  await expect(aina.getByText('Ben wants to keep playing.')).toBeVisible();

  await aina.keyboard.press('/');
  await button(aina, 'Sound').click();
  await aina.keyboard.type('knowledge is power');
  await button(aina, 'How to play').click();
  await button(aina, 'Got it!').click();
  await expect(aina.getByRole('dialog')).toHaveCount(0);
  await aina.keyboard.press('Enter');
  await expect(aina.locator('.verdict')).toContainText('Aina solved it');
  await expect(button(aina, 'Sound')).toHaveAttribute('aria-pressed', 'false');
});

test('the private link works in the tab that asks for it, and wrong codes leave the projector whole @full', async ({
  browser,
}) => {
  const school = await openSchool();
  const { code, hostToken } = await school.createRoom({ kind: 'class', name: '4 Bestari' });
  const desk = await openPage(browser, `${siteOf(school)}class/${code}`);
  await expect(desk.getByText('open the key that you kept')).toBeVisible();
  for (let batch = 0; batch < 24; batch++)
    await Promise.all(Array.from({ length: 50 }, () => school.join('ZZZZZZ')));
  await desk.goto(`${siteOf(school)}class/${code}#${hostToken}.`);
  await expect(desk.getByRole('heading', { level: 1 })).toHaveText('4 Bestari');
  await expect
    .poll(() => desk.locator('.qr').evaluate((image) => image.complete && image.naturalWidth))
    .toBeGreaterThan(0);
});
