import { expect, test } from '@playwright/test';
import { builtInQuotations } from '../../server/content/built-in/quotations.ts';
import { buildRoom, ROOMS, typeCommand } from '../support/building.ts';
import { cleanUp } from '../support/folders.ts';
import {
  button,
  chooseRound,
  hostClass,
  joinAs,
  LONGEST_ALLOWED,
  linkOn,
  openPage,
  openTab,
  overflowOf,
  rebuild,
  SIZES,
  siteOf,
} from '../support/pages.ts';
import { draftsOf, roomWith } from '../support/rooms.ts';
import { openSchool } from '../support/school.ts';
import { inspect, LONGEST_BUILT_IN, NAMES, PROJECTORS } from '../support/tour.ts';

test.afterEach(cleanUp);
test.describe.configure({ timeout: 600_000 });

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

test('every screen of a class @full', async ({ browser }) => {
  const school = await openSchool({ quotes: [LONGEST_ALLOWED] });
  const teacher = await openPage(browser, siteOf(school));
  await hostClass(teacher);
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
  expect(await overflowOf(projector, '.status')).toEqual({ across: 0, down: 0 });
  await chooseRound(teacher, /^Remember/);
  await inspect(teacher, 'class-06-refused', 'Nobody here has met');

  await chooseRound(teacher, /^Quote Quest/);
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

  await chooseRound(teacher, /^Build a room/);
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
    ['Report', 'Spreadsheets'],
    ['Settings', 'Gentle die'],
  ]) {
    await openTab(teacher, tab);
    await inspect(teacher, `class-16-${tab}`, shows);
  }
  await button(teacher, 'Report').click();
  await teacher.setViewportSize(SIZES.tablet);
  await expect.poll(async () => (await overflowOf(teacher, '.sheet[aria-label=Games]')).across).toBe(0);
  await school.stop();
  await inspect(teacher, 'class-17-offline', 'Connection lost');
  await inspect(projector, 'class-18-offline', 'Connection lost', PROJECTORS);
});

test('every screen of a remember round @full', async ({ browser }) => {
  const school = await openSchool({ quotes: [LONGEST_BUILT_IN] });
  const { teacher, projector, child, children, remote, link } = await classOnScreens(browser, school, 11);
  for (const type of ['start-round', 'end-round']) await remote.host(type);
  await button(child, 'Bonus round!').click();
  await rebuild(child, LONGEST_BUILT_IN.text);
  await child.getByText(LONGEST_BUILT_IN.situation).click();
  await button(child, 'Done').click();
  await inspect(child, 'remember-01-between-rounds', 'More to play');

  await chooseRound(teacher, /^Remember/);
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
  await inspect(child, 'remember-08-finished', 'More to play');
  await button(child, 'Album').click();
  await inspect(child, 'remember-09-book', '1 saying collected');
  await remote.host('end-round');
  school.clock.advance(1000);
  await inspect(teacher, 'remember-10-over', "Today's lesson");
  await inspect(projector, 'remember-11-over', 'Well played', PROJECTORS);
});

test('every screen of a story round, and of coming back to a class @full', async ({ browser }) => {
  const school = await openSchool();
  const { teacher, projector, child, remote, link } = await classOnScreens(browser, school, 11);
  await chooseRound(teacher, /Bakery/);
  await inspect(child, 'round-01-story', 'Bakery');
  await inspect(teacher, 'round-02-dashboard', '0 of 12 finished');
  await inspect(projector, 'round-03-projector', '0 of 12 finished', PROJECTORS);
  await button(teacher, /^Table 1 /).click();
  await inspect(teacher, 'round-04-watching', 'Give a hint');
  await remote.host('end-round');
  await inspect(child, 'round-05-stopped', 'More to play');

  const newTab = await child.context().newPage();
  await newTab.goto(link);
  await inspect(newTab, 'round-06-back-again', 'I am someone else');
  await button(newTab, 'I have a card or a code').click();
  await newTab.getByLabel('The code on your card').fill('0000');
  await button(newTab, 'Sign in').click();
  await expect(newTab.getByRole('alert')).not.toBeEmpty();
  await inspect(newTab, 'round-07-seat-code', 'or from your teacher');
  await button(teacher, 'All tables').click();
  await button(teacher, 'Children').click();
  await button(teacher, `Remove: ${NAMES[1]}`).click();
  await inspect(teacher, 'round-08-removing', 'You can undo this');
  await button(teacher, `Remove ${NAMES[1]}`).click();
  await inspect(child, 'round-09-removed', 'taken you out of the class');
  await openTab(teacher, 'Quotations');
  await teacher.getByLabel('Paste your quotations').fill(`${LONGEST_ALLOWED}\nBe kind — Gran\n2026`);
  await button(teacher, 'Preview').click();
  await teacher.getByText('is left out').scrollIntoViewIfNeeded();
  await inspect(teacher, 'round-10-own-list', 'is left out');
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

  await chooseRound(teacher, /^Build a room/);
  await button(child, 'Go to the game').click();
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

test("every screen of the teacher's dialogs, and of sayings recalled from memory @full", async ({
  browser,
}) => {
  const guarded = await openPage(browser, siteOf(await openSchool({ site: { teacherPassword: 'chalk' } })));
  await button(guarded, 'Host a class').click();
  await guarded.getByRole('dialog').locator('[type=password]').fill('cheese');
  await guarded.keyboard.press('Enter');
  await inspect(guarded, 'extra-01-password', 'That is not the password');

  const sayings = builtInQuotations().slice(0, 2);
  const school = await openSchool({ quotes: sayings });
  const { teacher, child, remote } = await classOnScreens(browser, school, 1);
  await button(teacher, /^Invite/).click();
  await inspect(teacher, 'extra-02-invite', 'Or scan this');
  await teacher.keyboard.press('Escape');
  for (const type of ['start-round', 'end-round', 'start-round']) await remote.host(type);
  await button(teacher, /^Table 1 /).click();
  await button(teacher, 'Peek').click();
  await inspect(teacher, 'extra-03-peek', new RegExp(sayings.map(({ text }) => text).join('|')));

  for (const task of ['Tap the words', 'Here are the first letters', 'from memory']) {
    await remote.host('end-round');
    await remote.host('start-round', { game: 'remember' });
    for (const count of ['1 of 2', '2 of 2']) {
      await expect(child.getByText(count)).toBeVisible();
      const cue = await child.locator('.cue').innerText();
      const { text, situation } = sayings.find(({ meaning }) => cue.includes(meaning));
      if (count === '1 of 2') await inspect(child, `extra-04-${task}`, task);
      if (task === 'Tap the words') await rebuild(child, text);
      else {
        await child.getByRole('textbox').fill(text);
        await button(child, 'Check').click();
      }
      await child.getByText(situation).click();
      if (count === '2 of 2') await expect(child.getByText('More to play')).toBeVisible();
      else {
        if (task === 'from memory') await inspect(child, 'extra-05-recalled', 'Next saying');
        await button(child, 'Next saying').click();
      }
    }
  }
});

test('every screen of a dungeon that 31 children built @full', async ({ browser }) => {
  const school = await openSchool();
  const { teacher, child, children, remote } = await classOnScreens(browser, school, 31);
  await remote.host('start-round', { game: 'build' });
  for (const [at, other] of children.entries()) {
    const name = at === 0 ? 'W'.repeat(40) : `The Secret Den ${at + 1}`;
    await draftsOf(school, other).save(roomWith('plum', { name, author: NAMES[at] ?? `Author ${at + 1}` }));
    await other.act('hand-in', { revision: 1 });
    await remote.host('approve-room', { draft: other.playerId, revision: 1 });
  }
  await inspect(teacher, 'stitched-01-approved', 'Play these 31 rooms');
  await button(teacher, 'Play these 31 rooms').click();
  await inspect(child, 'stitched-02-first-room', 'Uncle Bo');
  for (const _ of children) await typeCommand(child, 'say plum');
  await inspect(child, 'stitched-03-credits', 'You escaped!');
  await expect(child.locator('.credits li')).toHaveCount(31);
});
