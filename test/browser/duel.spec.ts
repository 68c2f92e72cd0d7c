import { expect, test } from '@playwright/test';
import { cleanUp } from '../support/folders.ts';
import {
  button,
  expectAccessible,
  expectBoard,
  expectMoney,
  guess,
  joinAs,
  linkOn,
  openPage,
  playComputer,
  siteOf,
  solve,
  startDuel,
  watchPair,
} from '../support/pages.ts';
import { KNOWLEDGE, openSchool } from '../support/school.ts';

test.afterEach(cleanUp);

test('two children play a whole game and a rematch, on plain http', async ({ browser }) => {
  const school = await openSchool({ quotes: [KNOWLEDGE], rolls: [700, 'bankrupt', 1000] });
  const aina = await openPage(browser, siteOf(school));
  expect(await aina.evaluate(() => [isSecureContext, typeof navigator.clipboard])).toEqual([
    false,
    'undefined',
  ]);
  await expectAccessible(aina);
  await button(aina, 'Play').click();
  await expect(aina.getByLabel('Keep this name')).toHaveValue(/^\w+ \w+$/);
  await expectAccessible(aina);
  await joinAs(aina, 'Aina');
  await expect(aina.getByText('This link works on this Wi-Fi only.')).toBeVisible();
  await expectAccessible(aina);
  const link = await linkOn(aina);
  await button(aina, 'Copy link').click();
  await expect(aina.getByText('Copied!')).toBeVisible();

  const ben = await openPage(browser, siteOf(school));
  await ben.getByLabel('Got a code?').press('ControlOrMeta+v');
  await expect(ben.getByLabel('Got a code?')).toHaveValue(link);
  await ben.getByLabel('Got a code?').fill(link.slice(-6).toLowerCase());
  await button(ben, 'Join').click();
  await joinAs(ben, '<b>Ben</b>');

  // Rule 2: the title, the board, the money, the turn, what can be done, and a place to do it.
  await expect(aina.getByRole('link', { name: 'Quote Quest' })).toBeVisible();
  await expectBoard(aina, '_________ __ _____.');
  await expectMoney(aina, 0, 0);
  await expect(aina.getByText('Your turn, Aina! Pick a letter, or solve.')).toBeVisible();
  await expect(ben.getByText("It is Aina's turn.")).toBeVisible();
  await expect(aina.locator('.name').last()).toHaveText('<b>Ben</b>');

  await button(aina, 'W').click();
  await expect(ben.getByText('W is there 2 times. Aina rolls RM700 × 2 = RM1400!')).toBeVisible();
  await button(aina, 'E, vowel, RM200 each').click();
  await expectMoney(ben, 800, 0);
  await guess(aina, 'k');
  await expect(ben.getByText('Aina rolls Bankrupt and goes back to RM0.')).toBeVisible();
  await guess(ben, 'p');
  for (const page of [aina, ben]) await expectAccessible(page);

  await button(ben, /^Solve.*doubles to RM2000/s).click();
  await ben.keyboard.type('noldgiso');
  await expectAccessible(ben);
  await button(ben, 'R').click();
  await button(ben, 'Check').click();
  await expect(ben.getByRole('heading', { name: 'You win!' })).toBeVisible();
  await expect(aina.locator('.verdict')).toContainText(
    'doubled RM1000 to RM2000. More money wins: RM2000 beats RM0.',
  );
  await expect(aina.locator('.wisdom')).toContainText(KNOWLEDGE.author);
  await expect(aina.locator('.wisdom')).toContainText(KNOWLEDGE.meaning);
  await expectAccessible(aina);

  await button(aina, 'Play again').click();
  await expect(ben.getByText('Aina wants to play again!')).toBeVisible();
  await button(ben, 'Play again').click();
  await expectBoard(aina, '_________ __ _____.');
  await expect(ben.getByText('Your turn, <b>Ben</b>!')).toBeVisible();
});

test('a press that is no move says why, and the rules are never a trick @full', async ({ browser }) => {
  const [aina, ben] = await startDuel(browser, siteOf(await openSchool({ rolls: [1000, 500] })));
  const says = async (page, key, message) => {
    await page.keyboard.press(key);
    await expect(page.locator('.prompt')).toContainText(message);
  };
  await says(aina, '7', 'That is not a move');
  await says(aina, 'e', 'You need more money');
  await says(ben, 'k', 'It is not your turn');
  await guess(aina, 'w');
  await says(aina, 'w', 'W is already taken');
  await guess(aina, 'z');
  await expect(button(ben, 'Z, not in it')).toBeVisible();

  await ben.keyboard.press('z');
  await expect(ben.getByRole('dialog')).toContainText('you would lose your turn');
  await ben.keyboard.press('Enter');
  await expect(ben.getByRole('dialog')).toBeHidden();
  await guess(ben, 'k');
  await expect(button(ben, /^Solve/)).toContainText('doubles to RM1000 but still loses');
  await ben.keyboard.press('/');
  await expect(ben.locator('.news')).toHaveText(
    "Careful! Even if you are right, RM1000 loses to Aina's RM2000.",
  );
  await says(ben, 'Enter', 'Fill in every blank');
  await says(ben, 'Escape', 'Your turn, Ben');

  await solve(ben, 'Knowledge is lower');
  await expect(aina.locator('.news')).toHaveText('Ben tried to solve it, but that was wrong.');
  await aina.keyboard.press('z');
  await button(aina, 'Yes, lose my turn').click();
  await solve(ben, 'Knowledge is power.');
  await expect(ben.locator('.verdict')).toContainText('Aina wins! Well played!');
  await expect(ben.locator('.verdict')).toContainText('RM2000 beats RM1000');
});

test('tiles flip, then the die lands on the roll, and only then does the money count @full', async ({
  browser,
}) => {
  const school = await openSchool({ rolls: [900] });
  const [aina, ben] = await startDuel(browser, siteOf(school), { reducedMotion: 'no-preference' });
  await ben.evaluate(() => {
    window.seen = [];
    const note = () => {
      const flipping = document.querySelector('.flipping') ? 'flipping' : 'still';
      const now = [
        flipping,
        document.querySelector('.die').dataset.roll,
        document.querySelector('.money').textContent,
      ].join();
      if (now !== window.seen.at(-1)) window.seen.push(now);
    };
    new MutationObserver(note).observe(document.body, {
      subtree: true,
      attributes: true,
      characterData: true,
    });
  });
  await aina.keyboard.press('w');
  await expectMoney(ben, 1800, 0);
  const seen = await ben.evaluate(() => window.seen);
  expect(seen.slice(0, 2)).toEqual(['flipping,,RM0', 'still,,RM0']);
  expect(seen.slice(2).filter((step) => !step.startsWith('still,900,'))).toEqual([]);
  expect(seen.at(-1)).toBe('still,900,RM1800');
});

test('sound plays after a press, and stays off once muted @full', async ({ browser }) => {
  const prepare = (page) =>
    page.addInitScript(() => {
      window.notes = 0;
      const { start } = OscillatorNode.prototype;
      OscillatorNode.prototype.start = function (at) {
        window.notes += 1;
        start.call(this, at);
      };
    });
  const [aina] = await startDuel(browser, siteOf(await openSchool()), { prepare });
  await guess(aina, 'w');
  expect(await aina.evaluate(() => window.notes)).toBeGreaterThan(0);
  await button(aina, 'Sound').click();
  await aina.reload();
  await guess(aina, 'k');
  expect(await aina.evaluate(() => window.notes)).toBe(0);
});

test('a second tab is a second player, and a closed tab is offered its seat again @full', async ({
  browser,
}) => {
  const aina = await openPage(browser, siteOf(await openSchool()));
  await button(aina, 'Play').click();
  await joinAs(aina, 'Aina');
  const opened = aina.context().waitForEvent('page');
  await aina.getByRole('link', { name: 'Open player two in a new tab' }).click();
  const ben = await opened;
  await joinAs(ben, 'Ben');
  await guess(aina, 'z');
  await guess(ben, 'w');

  const link = ben.url();
  await ben.close();
  const again = await aina.context().newPage();
  await again.goto(link);
  await button(again, /Continue as Ben/).click();
  await guess(again, 'k');
  await expectMoney(aina, 0, 1500);
});

test('two children share one screen, by keyboard alone @full', async ({ browser }) => {
  const page = await openPage(browser, siteOf(await openSchool()));
  await button(page, 'Share a screen').press('Enter');
  await page.getByRole('group', { name: 'Player 2' }).getByRole('textbox').fill('Ben');
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await guess(page, 'z');
  await expect(page.getByText('Your turn, Ben!')).toBeVisible();
  await guess(page, 'w');
  await solve(page, 'knoledgeispoer');
  await expect(page.getByRole('heading', { name: 'Ben wins!' })).toBeVisible();
  for (const key of ['Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
  await expectBoard(page, '_________ __ _____.');
});

test('a child plays the computer', async ({ browser }) => {
  const school = await openSchool();
  const page = await openPage(browser, siteOf(school));
  await playComputer(page, 'Hard');
  await joinAs(page);
  await guess(page, 'z');
  await expect(page.getByText('Thinking…')).toBeVisible();
  school.clock.advance(2500);
  await expect(page.locator('.news')).toContainText(/Professor Volt (rolls|tries)/);
  await button(page, 'Give up').click();
  await button(page, 'Yes, give up').click();
  await expectBoard(page, 'KNOWLEDGE IS POWER.');
});

test('when a friend has left, the computer can play for them @full', async ({ browser }) => {
  const school = await openSchool();
  const [aina, ben] = await startDuel(browser, siteOf(school));
  await ben.close();
  await expect(aina.getByText('(offline)')).toBeVisible();
  school.clock.advance(20_000);
  await button(aina, 'Let the computer play').click();
  await expect(aina.locator('.name').last()).toHaveText('Beep (for Ben)');
});

test('a teacher hosts: watches, frees a seat for a watcher, ends the game and starts another @full', async ({
  browser,
}) => {
  const teacher = await openPage(browser, siteOf(await openSchool()));
  await watchPair(teacher);
  const link = await linkOn(teacher);
  const visitor = async (name) => {
    const page = await openPage(browser, link);
    await joinAs(page, name);
    await expect(teacher.getByText(name).first()).toBeVisible();
    return page;
  };
  const [aina, ben] = [await visitor('Aina'), await visitor('Ben')];
  const chen = await openPage(browser, link);
  await button(chen, 'Watch the game').click();
  await guess(aina, 'w');
  for (const page of [teacher, chen]) await expectMoney(page, 1000, 0);
  await expectAccessible(teacher);

  await button(teacher, 'Free this seat: Ben').click();
  await button(teacher, 'Yes, free it').click();
  await expect(ben.getByText('The host has freed your seat.')).toBeVisible();
  await button(chen, 'Take the seat').click();
  await joinAs(chen, 'Chen');
  await expect(aina.locator('.name').last()).toHaveText('Chen');

  await button(teacher, 'End game').click();
  await button(teacher, 'Yes, end it').click();
  await expect(chen.locator('.verdict')).toContainText('The host ended the game');
  await button(ben, 'Join again').click();
  await expect(ben.getByText('That game has finished')).toBeVisible();
  await expectAccessible(ben);
  await button(teacher, 'Start another game').click();
  await expect(chen.getByText('Your turn, Chen!')).toBeVisible();
});

test('a wrong code gets one plain sentence, typed or in a link', async ({ browser }) => {
  const site = siteOf(await openSchool());
  const page = await openPage(browser, site);
  await page.getByLabel('Got a code?').fill('ZZZZZZ');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toHaveText('No game has that code, so check it and try again.');
  await page.goto(`${site}r/ZZZZZZ`);
  await expect(page.getByRole('alert')).toHaveText('No game has that code, so check it and try again.');
});
