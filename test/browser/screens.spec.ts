import { expect, test } from '@playwright/test';
import { AWAY_AFTER_MS } from '../../shared/limits.ts';
import { typeCommand } from '../support/building.ts';
import { cleanUp } from '../support/folders.ts';
import {
  button,
  guess,
  joinAs,
  linkOn,
  openPage,
  playComputer,
  rebuild,
  siteOf,
  solve,
  watchPair,
} from '../support/pages.ts';
import { openSchool } from '../support/school.ts';
import { inspect, LONGEST_BUILT_IN, NAMES } from '../support/tour.ts';

test.afterEach(cleanUp);
test.describe.configure({ timeout: 600_000 });

test('every screen of a game between friends @full', async ({ browser }) => {
  const school = await openSchool({ quotes: [LONGEST_BUILT_IN], rolls: [1000, 1000] });
  const aina = await openPage(browser, `${siteOf(school)}r/BCDFGH`);
  await inspect(aina, 'duel-01-wrong-code', 'No game has that code');
  await aina.goto(siteOf(school));
  await inspect(aina, 'duel-02-home', 'Got a code?');
  for (const [tool, shows] of [
    ['How to play', 'Most money wins'],
    ['Album', 'goes in here'],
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
  await inspect(ben, 'duel-13-learnt', 'Learning it');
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
  await page.getByRole('link', { name: 'Explore' }).click();
  await inspect(page, 'story-01-dungeons', 'Where will you explore?');
  await button(page, /Hiccup Castle/).click();
  await typeCommand(page, 'frobnicate the moon');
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
  await expect(button(page, /^Continue/)).toHaveText(['Continue Hiccup Castle']);
});

test("every screen of a duel's host and watcher @full", async ({ browser }) => {
  const school = await openSchool({ quotes: [LONGEST_BUILT_IN], rolls: [1000] });
  const host = await openPage(browser, siteOf(school));
  await watchPair(host);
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
  await playComputer(page, 'Easy');
  await joinAs(page);
  await guess(page, 'z');
  await inspect(page, 'near-04-computer', 'Thinking');
  await page.goto(siteOf(school));
  await inspect(page, 'near-05-home-again', 'Continue as');
});

test('the page that a child sees while the game loads @full', async ({ browser }) => {
  const school = await openSchool();
  const page = await openPage(browser, `${siteOf(school)}r/${(await school.createRoom()).code}`);
  await page.route('**/socket.io/**', (route) => route.abort());
  await joinAs(page);
  await inspect(page, 'near-06-loading', 'Getting your game');
});
