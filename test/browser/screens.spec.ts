import { expect, test } from '@playwright/test';
import { builtInQuotations } from '../../server/content/built-in.ts';
import { AWAY_AFTER_MS } from '../../shared/limits.ts';
import { typeCommand } from '../support/building.ts';
import { cleanUp } from '../support/folders.ts';
import {
  button,
  expectAccessible,
  guess,
  joinAs,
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
const LONGEST_ALLOWED = `${'Thoughtful children wonder, question and persist. '.repeat(6).trim()}!`;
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
