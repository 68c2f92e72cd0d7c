import { expect, test } from '@playwright/test';
import { builtInQuotations } from '../../server/content/built-in.ts';
import { AWAY_AFTER_MS } from '../../shared/limits.ts';
import { buildRoom, ROOMS, typeCommand } from '../support/building.ts';
import { cleanUp } from '../support/folders.ts';
import {
  button,
  expectAccessible,
  guess,
  joinAs,
  LONGEST_ALLOWED,
  linkOn,
  openPage,
  overflowOf,
  rebuild,
  SIZES,
  siteOf,
  solve,
} from '../support/pages.ts';
import { draftsOf, roomWith } from '../support/rooms.ts';
import { openSchool } from '../support/school.ts';

// Every screen in every state, with the longest names. SHOTS=FOLDER also saves a picture of each, to be looked at.

test.afterEach(cleanUp);
test.describe.configure({ timeout: 600_000 });

const NAMES = ['Wolfgang Maximilian Wamm', 'W'.repeat(24)];
const PROJECTORS = { wide: { width: 1920, height: 1080 }, square: { width: 1024, height: 768 } };
const [LONGEST_BUILT_IN] = builtInQuotations().sort((a, b) => b.text.length - a.text.length);
let looks = 0;

/** Nothing scrolls sideways at any size. Axe is slow, so it takes the sizes in turn. */
async function inspect(page, name, shows, sizes = SIZES) {
  await expect(page.getByText(shows).first()).toBeVisible();
  const all = Object.entries(sizes).reverse();
  looks += 1;
  for (const [at, [size, viewport]] of all.entries()) {
    await page.setViewportSize(viewport);
    await expect
      .configure({ soft: true, timeout: 5000 })
      .poll(async () => (await overflowOf(page)).across, `${name} on a ${size}`)
      .toBe(0);
    if (await page.locator('dialog[open]').count())
      expect.soft((await overflowOf(page, 'dialog[open]')).across, `${name}'s dialog on a ${size}`).toBe(0);
    if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/${name}.${size}.png` });
    if (process.env.SHOTS || at === looks % all.length) await expectAccessible(page);
  }
}

test('every screen of a game between friends @full', async ({ browser }) => {
  const school = await openSchool({ quotes: [LONGEST_BUILT_IN], rolls: [1000, 1000] });
  const aina = await openPage(browser, `${siteOf(school)}r/BCDFGH`);
  await inspect(aina, 'duel-01-wrong-code', 'No game has that code');
  await aina.goto(siteOf(school));
  await inspect(aina, 'duel-02-home', 'Got a code?');
  for (const [tool, shows] of [
    ['How to play', 'Most money wins'],
    ['Quote book', 'goes in here'],
  ]) {
    await button(aina, tool).click();
    await inspect(aina, `duel-03-${tool}`, shows);
    await aina.keyboard.press('Escape');
  }
  await button(aina, 'Play').click();
  await inspect(aina, 'duel-04-join', 'Who are you today?');
  await joinAs(aina, NAMES[0]);
  await inspect(aina, 'duel-05-waiting', 'Or scan this');
  const ben = await openPage(browser, await linkOn(aina));
  await joinAs(ben, NAMES[1]);
  await guess(aina, 't');
  await inspect(aina, 'duel-06-playing', 'Your turn');
  await ben.keyboard.press('n');
  await inspect(ben, 'duel-07-refused', 'not your turn');
  await school.stop();
  await inspect(ben, 'duel-08-offline', 'Connection lost');
  await school.start();
  for (const page of [aina, ben]) await expect(page.getByText('Connection lost')).toBeHidden();
  await aina.keyboard.press('/');
  await inspect(aina, 'duel-09-solving', 'Fill in the blanks');
  await aina.keyboard.press('Escape');
  await solve(aina, LONGEST_BUILT_IN.text);
  await inspect(aina, 'duel-10-finished', 'Bonus round!');
  await button(ben, 'Bonus round!').click();
  await inspect(ben, 'duel-11-bonus', 'Tap the words');
  await rebuild(ben, LONGEST_BUILT_IN.text);
  await inspect(ben, 'duel-12-situations', 'When would this saying help?');
  await ben.getByText(LONGEST_BUILT_IN.situation).click();
  await inspect(ben, 'duel-13-learnt', 'Saved in your quote book');
  await ben.close();
  await expect(aina.getByText('(offline)')).toBeAttached();
  school.clock.advance(AWAY_AFTER_MS);
  await inspect(aina, 'duel-14-friend-left', 'has left');
});

test('every screen of a story and of the room maker @full', async ({ browser }) => {
  const school = await openSchool();
  const page = await openPage(browser, `${siteOf(school)}escape`);
  await inspect(page, 'story-01-choice', 'Which room');
  await page.goto(siteOf(school));
  await button(page, 'Explore').click();
  await typeCommand(page, 'kick the wall');
  await inspect(page, 'story-02-dungeon', 'Invalid command.');

  await page.goto(`${siteOf(school)}make`);
  await page.getByLabel('Name of the room').fill('W'.repeat(40));
  await inspect(page, 'story-03-room', 'Say who made this room');
  await page.getByLabel('Made by').fill(NAMES[1]);
  await button(page, 'Next: Things').click();
  await button(page, /^Hide something/)
    .first()
    .click();
  await page.getByLabel('First they need').fill('key');
  await inspect(page, 'story-04-things', 'Nobody can ever find the key');
  await page.getByLabel('First they need').fill('');
  await button(page, /Way out/).click();
  await inspect(page, 'story-05-way-out', 'secret way out');
  await button(page, 'Get a link').click();
  await inspect(page, 'story-06-link', 'Send this to a friend');
  await page.goto(await linkOn(page));
  await inspect(page, 'story-07-visit', 'Can you escape?');
  await joinAs(page);
  await typeCommand(page, 'banana');
  await inspect(page, 'story-08-escaped', 'You escaped!');
  await page.goto(`${siteOf(school)}make`);
  await inspect(page, 'story-09-my-rooms', 'Build a new room');
  await page.goto(siteOf(school));
  await expect(button(page, /^Continue/)).toHaveText(['Continue the dungeon']);
});

test('every screen of a class @full', async ({ browser }) => {
  const school = await openSchool({ quotes: [LONGEST_ALLOWED] });
  const teacher = await openPage(browser, siteOf(school));
  await button(teacher, 'Host a class').click();
  const link = await linkOn(teacher);
  await inspect(teacher, 'class-01-empty', 'Names appear here');
  const opened = teacher.context().waitForEvent('page');
  await teacher.getByRole('link', { name: 'Open projector' }).click();
  const projector = await opened;
  await inspect(projector, 'class-02-empty', 'Join the game!', PROJECTORS);

  const child = await openPage(browser, link);
  await inspect(child, 'class-03-join', 'Welcome to');
  await joinAs(child, NAMES[1]);
  await inspect(child, 'class-04-lobby', 'Your teacher will start');
  const others = [];
  for (let count = 0; count < 30; count++)
    others.push(await school.seat(link.slice(-6), { name: count < 4 ? NAMES[count % 2] : '' }));
  await inspect(projector, 'class-05-joined', '31 children joined', PROJECTORS);
  expect(await overflowOf(projector, '.goings-on')).toEqual({ across: 0, down: 0 });
  await button(teacher, /^Remember/).click();
  await inspect(teacher, 'class-06-refused', 'Nobody here has met');

  await button(teacher, /^Quote Quest/).click();
  await inspect(child, 'class-07-longest', 'RM0');
  await inspect(teacher, 'class-08-round', '0 of 16 finished');
  await button(teacher, 'Pause all').click();
  await inspect(child, 'class-09-paused', 'Eyes on your teacher');
  await inspect(projector, 'class-10-paused', 'Eyes on your teacher', PROJECTORS);
  await button(teacher, 'Resume').click();
  await button(teacher, /^Table 1 /).click();
  await inspect(teacher, 'class-11-watching', 'Give a hint');
  await button(teacher, 'All tables').click();
  for (const other of others.slice(0, 8)) await (await other.sync()).guess('t');
  await button(teacher, 'End round').click();
  await button(teacher, 'Yes, end the round').click();
  await inspect(child, 'class-12-finished', 'Bonus round!');
  school.clock.advance(1000);
  await inspect(projector, 'class-13-leaders', 'Well played', PROJECTORS);

  await button(teacher, /^Build a room/).click();
  for (const other of others.slice(0, 3)) {
    await draftsOf(school, other).save(roomWith('plum', { name: 'W'.repeat(40), author: NAMES[1] }));
    await other.act('hand-in', { revision: 1 });
  }
  await button(teacher, /To read/)
    .first()
    .click();
  await inspect(teacher, 'class-14-reading', 'Proved');
  await button(teacher, 'Approve').click();
  await expect(button(teacher, 'Rooms 2 to read')).toBeVisible();
  await button(teacher, 'All rooms').click();
  await inspect(teacher, 'class-15-rooms', 'Play this room');
  for (const [tab, shows] of [
    ['Children', 'Lock the class'],
    ['Quotations', 'Or bring your own'],
    ['Report', 'By quotation'],
    ['Settings', 'Gentle die'],
  ]) {
    await button(teacher, tab).click();
    await inspect(teacher, `class-16-${tab}`, shows);
  }
  await school.stop();
  await inspect(teacher, 'class-17-offline', 'Connection lost');
  await inspect(projector, 'class-18-offline', 'Connection lost', PROJECTORS);
});

test("every screen of a duel's host and watcher @full", async ({ browser }) => {
  const school = await openSchool({ quotes: [LONGEST_BUILT_IN], rolls: [1000] });
  const host = await openPage(browser, siteOf(school));
  await button(host, 'Host a game').click();
  const link = await linkOn(host);
  await inspect(host, 'host-01-empty', 'Invite two players!');
  const first = await school.seat(link.slice(-6), { name: NAMES[0] });
  await inspect(host, 'host-02-one-seated', NAMES[0]);
  await school.seat(link.slice(-6), { name: NAMES[1] });
  const watcher = await openPage(browser, link);
  await inspect(watcher, 'host-03-seats-taken', 'you can watch');
  await button(watcher, 'Watch the game').click();
  await expect(watcher.getByText('You are watching.')).toBeVisible();
  await (await first.sync()).guess('t');
  await inspect(host, 'host-04-playing', 'rolls RM1000');
  await inspect(watcher, 'host-05-watching', 'rolls RM1000');
  await expect(watcher.locator('.key:enabled')).toHaveCount(0);

  await button(host, `Free this seat: ${NAMES[1]}`).click();
  await inspect(host, 'host-06-sure', 'takes over the seat');
  await button(host, 'Yes, free it').click();
  await inspect(host, 'host-07-seat-free', 'A seat is free');
  await inspect(watcher, 'host-08-seat-offered', 'Take the seat');
  await school.seat(link.slice(-6), { name: NAMES[1] });
  await button(host, 'End game').click();
  await button(host, 'Yes, end it').click();
  await inspect(host, 'host-09-finished', 'Start another game');
  await inspect(watcher, 'host-10-watched', 'The host ended the game');
});

/** A class whose teacher and projector have pages, and whose first child has the longest name. */
async function classOnScreens(browser, school, others) {
  const { code, teacher: remote, children } = await school.openClass(others);
  const site = siteOf(school);
  const teacher = await openPage(browser, `${site}class/${code}#${remote.token}`);
  const opened = teacher.context().waitForEvent('page');
  await teacher.getByRole('link', { name: 'Open projector' }).click();
  const link = `${site}r/${code}`;
  const child = await openPage(browser, link);
  await joinAs(child, NAMES[1]);
  await expect(child.getByText('Your teacher will start')).toBeVisible();
  return { teacher, projector: await opened, child, children, remote, link };
}

test('every screen of a remember round @full', async ({ browser }) => {
  const school = await openSchool({ quotes: [LONGEST_BUILT_IN] });
  const { teacher, projector, child, children, remote, link } = await classOnScreens(browser, school, 11);
  for (const type of ['start-round', 'end-round']) await remote.host(type);
  await button(child, 'Bonus round!').click();
  await rebuild(child, LONGEST_BUILT_IN.text);
  await child.getByText(LONGEST_BUILT_IN.situation).click();
  await button(child, 'Done').click();
  await inspect(child, 'remember-01-between-rounds', 'Wait here');

  await button(teacher, /^Remember/).click();
  await inspect(child, 'remember-02-letters', 'Here are the first letters');
  const newcomer = await openPage(browser, link);
  await joinAs(newcomer, NAMES[0]);
  await inspect(newcomer, 'remember-03-empty-book', 'No sayings to remember yet');
  for (const other of children.slice(0, 4)) {
    await other.act('rebuild', { text: LONGEST_BUILT_IN.text });
    const { situations } = (await other.sync()).room.lesson;
    const situation = situations.findIndex(({ text }) => text === LONGEST_BUILT_IN.situation);
    await other.act('choose', { situation });
  }
  school.clock.advance(1000);
  await inspect(teacher, 'remember-04-dashboard', '4 of 12 finished');
  await expect(teacher.locator('.sitting-out li')).toHaveText([NAMES[0]]);
  await inspect(projector, 'remember-05-projector', '4 of 12 finished', PROJECTORS);

  await child.getByRole('textbox').fill(LONGEST_BUILT_IN.text.slice(0, 30));
  await button(child, 'Check').click();
  await inspect(child, 'remember-06-try-again', 'Nearly!');
  await button(child, 'Show me').click();
  await child.locator('.situation').filter({ hasNotText: LONGEST_BUILT_IN.situation }).first().click();
  await inspect(child, 'remember-07-not-that-one', 'fits another saying better');
  await child.getByText(LONGEST_BUILT_IN.situation).click();
  await inspect(child, 'remember-08-finished', 'Wait here');
  await button(child, 'Quote book').click();
  await inspect(child, 'remember-09-book', '1 saying collected');
  await remote.host('end-round');
  school.clock.advance(1000);
  await inspect(teacher, 'remember-10-over', 'Start the next round');
  await inspect(projector, 'remember-11-over', 'Well played', PROJECTORS);
});

test('every screen of a story round, and of coming back to a class @full', async ({ browser }) => {
  const school = await openSchool();
  const { teacher, projector, child, remote, link } = await classOnScreens(browser, school, 11);
  await button(teacher, /Bakery/).click();
  await inspect(child, 'round-01-story', 'Bakery');
  await inspect(teacher, 'round-02-dashboard', '0 of 12 finished');
  await inspect(projector, 'round-03-projector', '0 of 12 finished', PROJECTORS);
  await button(teacher, /^Table 1 /).click();
  await inspect(teacher, 'round-04-watching', 'Give a hint');
  await remote.host('end-round');
  await inspect(child, 'round-05-stopped', 'Wait here');

  const newTab = await child.context().newPage();
  await newTab.goto(link);
  await inspect(newTab, 'round-06-back-again', 'I am someone else');
  await button(newTab, 'I have a seat code').click();
  await newTab.getByLabel('Seat code').fill('0000');
  await button(newTab, 'Take my seat').click();
  await expect(newTab.getByRole('alert')).not.toBeEmpty();
  await inspect(newTab, 'round-07-seat-code', 'Seat code from your teacher');
  await button(teacher, 'All tables').click();
  await button(teacher, 'Children').click();
  await button(teacher, `Remove: ${NAMES[1]}`).click();
  await inspect(teacher, 'round-08-removing', 'You can undo this');
  await button(teacher, `Remove ${NAMES[1]}`).click();
  await inspect(child, 'round-09-removed', 'taken you out of the class');
  await button(teacher, 'Quotations').click();
  await teacher.getByLabel('Paste your quotations').fill(`${LONGEST_ALLOWED}\nBe kind — Gran\n2026`);
  await button(teacher, 'Preview').click();
  await teacher.getByText('is left out').scrollIntoViewIfNeeded();
  await inspect(teacher, 'round-10-own-list', 'is left out');
});

test('every screen of two at one screen, and of a game against the computer @full', async ({ browser }) => {
  const school = await openSchool();
  const page = await openPage(browser, siteOf(school));
  await button(page, 'Share a screen').click();
  await inspect(page, 'near-01-pair', 'Who is playing?');
  await joinAs(page);
  await button(page, 'Give up').click();
  await inspect(page, 'near-02-give-up', 'see the answer?');
  await button(page, 'Yes, give up').click();
  await inspect(page, 'near-03-tie', 'Play again');
  await page.goto(siteOf(school));
  await inspect(page, 'near-04-home-again', 'Continue as');
  await button(page, 'Easy').click();
  await joinAs(page);
  await guess(page, 'z');
  await inspect(page, 'near-05-computer', 'Thinking');
});

test('every screen of a timed turn, the longest bonus round and building in class @full', async ({
  browser,
}) => {
  const school = await openSchool({ quotes: [LONGEST_ALLOWED] });
  const { teacher, child, remote } = await classOnScreens(browser, school, 1);
  await remote.host('settings', { settings: { turnSeconds: 30 } });
  await remote.host('start-round');
  await inspect(child, 'build-01-timed', /^\d+ s$/);
  await remote.host('end-round');
  await button(child, 'Bonus round!').click();
  await inspect(child, 'build-02-longest-bonus', 'Tap the words');

  await button(teacher, /^Build a room/).click();
  await buildRoom(child, ROOMS[1]);
  await button(child, /Someone/).click();
  await inspect(child, 'build-03-someone', 'What they say');
  await button(child, 'Hand it in').click();
  await button(teacher, /To read/).click();
  await button(teacher, 'Return').click();
  await teacher.getByRole('dialog').getByRole('textbox').fill('Can the drum hide something?');
  await inspect(teacher, 'build-04-note', 'Return it with a note');
  await teacher.keyboard.press('Enter');
  await inspect(child, 'build-05-returned', 'Can the drum hide something?');
  await button(child, 'Try my room').click();
  await inspect(child, 'build-06-trying', 'Back to building');
});
