import { expect, test } from '@playwright/test';
import { builtInTalks } from '../../server/content/built-in/quotations.ts';
import { syncAll } from '../support/client.ts';
import { cleanUp } from '../support/folders.ts';
import { leaked } from '../support/leaks.ts';
import {
  button,
  chooseRound,
  expectBoard,
  hostClass,
  joinAs,
  linkOn,
  openPage,
  overflowOf,
  SIZES,
  siteOf,
  solve,
} from '../support/pages.ts';
import { CLASS_OF_34, registeredClass } from '../support/register.ts';
import { KNOWLEDGE, openSchool } from '../support/school.ts';
import { deskOf, inspectBig, projectorOf, sayingOn, THREE, tabletOf } from '../support/show.ts';
import { inspect, LONGEST_BUILT_IN, NAMES, PROJECTORS } from '../support/tour.ts';

test.afterEach(cleanUp);

const LAPTOPS = { chromebook: SIZES.chromebook, square: PROJECTORS.square };
const key = (page, letter) => page.locator(`.key[data-key=${letter}]`);
const expectTeamMoney = (page, amounts) =>
  expect(page.locator('.team-desk .team-money')).toHaveText(amounts.map((one) => `RM${one}`));
const count = (text, letter) => text.toUpperCase().split(letter).length - 1;
const lettersOf = (text) => text.replace(/[^a-z]/gi, '').length;

/** Notes every note that the page plays. */
function listen(page) {
  return page.addInitScript(() => {
    window.notes = 0;
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      window.notes += 1;
      start.call(this, when);
    };
  });
}

test('with only a projector, a teacher runs a team game and a talk from one mirrored page', async ({
  browser,
}) => {
  const school = await openSchool({ quotes: THREE, rolls: [700] });
  const page = await openPage(browser, siteOf(school), { prepare: listen });
  await hostClass(page, '4 Melur');
  await chooseRound(page, /^Class show/);
  await inspect(page, 'show-01-set-up', 'How many teams?');
  await button(page, /^4 teams/).click();
  await expectTeamMoney(page, [1000, 1000, 1000, 1000]);

  const first = await sayingOn(page);
  await key(page, 'T').click();
  const won = 1000 + 700 * count(first.text, 'T');
  await expectTeamMoney(page, [won, 1000, 1000, 1000]);
  expect(await page.evaluate(() => window.notes)).toBeGreaterThan(0);
  await page.keyboard.press('z');
  await inspectBig(page, 'show-02-board', 'Team Tiger, call a letter!', LAPTOPS);
  await button(page, 'They want to solve').click();
  await inspectBig(page, 'show-03-judging', 'say the whole saying!', LAPTOPS);
  await button(page, 'Wrong').click();

  const board = await page.locator('.board').getAttribute('data-board');
  await school.restart();
  await page.reload();
  await expectBoard(page, board);
  await expect(page.getByText('Team Frog, call a letter!')).toBeVisible();
  expect(leaked([first.text, first.author], [await page.content()])).toEqual([]);
  await button(page, 'They want to solve').click();
  await button(page, 'Right').click();
  const solved = 2 * (1000 + 200 * (lettersOf(first.text) - count(first.text, 'T')));
  await expectTeamMoney(page, [won, 1000, 1000, solved]);
  await inspectBig(page, 'show-04-solved', first.author, LAPTOPS);

  await button(page, 'Next saying').click();
  await expect(page.getByText('Saying 2 of 3')).toBeVisible();
  const second = await sayingOn(page);
  await button(page, 'They want to solve').click();
  await button(page, 'Not sure? Type it').click();
  await page.keyboard.type(second.text);
  await page.keyboard.press('Enter');
  await button(page, 'Next saying').click();
  await button(page, 'Show the saying').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Show the saying' }).click();
  await button(page, 'And the winner is…').click();
  const totals = [won + 2000, 2000 + 2 * (1000 + 200 * lettersOf(second.text)), 3000, solved + 2000];
  await expect(page.locator('.plinth .team-money')).toHaveText(
    totals.sort((a, b) => b - a).map((one) => `RM${one}`),
  );
  await inspectBig(page, 'show-05-finale', 'Hooray for Team', LAPTOPS);

  await button(page, `Talk about it: ${first.text}`).click();
  const { people, sayings } = builtInTalks();
  for (const [at, shows] of [
    first.text,
    people.get(first.author),
    ...sayings.get(first.text).questions,
  ].entries()) {
    await inspectBig(page, `talk-0${at + 1}`, shows, LAPTOPS);
    await expect(page.getByText(first.meaning)).toHaveCount(0);
    await (at % 2 ? page.keyboard.press('PageDown') : button(page, 'Next').click());
  }
  await page.getByLabel('Hands for A').fill('19');
  await button(page, 'One more hand for B').click({ clickCount: 3 });
  await expect(page.locator('.bar')).toHaveText(['19', '3', '0']);
  await inspectBig(page, 'talk-05-hands', 'Hands up', LAPTOPS);
  await button(page, 'Next').click();
  await expect(page.locator('.bars > .right')).toContainText(first.meaning);
  await inspectBig(page, 'talk-06-meaning', 'What it means', LAPTOPS);
  await button(page, 'Finish').click();

  await chooseRound(page, /^Talk/);
  await button(page, `Questions: ${second.text}`).click();
  await page.getByLabel('Question 1').fill('<i>Who</i> helped you today?');
  await inspect(page, 'talk-07-picking', 'Which saying shall we talk about?');
  await button(page, 'Save the questions').click();
  await page.locator('.topic', { hasText: 'Your questions' }).click();
  for (const step of ["Let's read it together", 'Who said it?']) {
    await expect(page.getByText(step)).toBeVisible();
    await page.keyboard.press('ArrowRight');
  }
  await expect(page.getByText('<i>Who</i> helped you today?')).toBeVisible();
});

test('the same round with 8 shared tablets, a projector and two children who have none @full', async ({
  browser,
}) => {
  const school = await openSchool({ quotes: THREE });
  const { teacher, cards, tablet, rows } = await registeredClass(school, CLASS_OF_34);
  const tablets = [];
  for (let first = 0; first < 32; first += 4) {
    const device = await tablet(...cards.slice(first, first + 4));
    tablets.push(await tabletOf(browser, school, device, { viewport: SIZES.tablet }));
    device.close();
  }
  const [desk, projector] = [
    await deskOf(browser, school, teacher),
    await projectorOf(browser, school, teacher),
  ];
  await chooseRound(desk, /^Class show/);
  await button(desk, 'Zara').click();
  await desk.getByLabel('Sayings in the match').selectOption('1');
  await inspect(desk, 'show-10-absent', 'Who is absent today?');
  await button(desk, /^4 teams/).click();
  await expect(projector.locator('.team-lists li')).toHaveCount(33);
  await inspectBig(projector, 'show-11-line-up', '0 of 8 have voted');

  const names = await Promise.all(tablets.map((page) => page.locator('.my-team .team-name').innerText()));
  const team = (name) => tablets.filter((_, at) => names[at] === name);
  const [[one, other], [worker]] = [team('Team Fox'), team('Team Penguin')];
  const saying = await sayingOn(projector);
  await inspect(worker, 'show-12-waiting', 'Do you know the saying?');
  await button(worker, 'Work it out').click();
  await worker.keyboard.type(saying.text.slice(0, 9));

  await key(one, 'T').click();
  await expect(key(other, 'T')).toHaveAccessibleName('T, 4 votes');
  await inspect(one, 'show-13-voted', '4 of 8 have voted');
  await inspectBig(projector, 'show-14-tally', '4 of 8 have voted');
  await key(other, 'T').click();
  await expectTeamMoney(projector, [1000 + 500 * count(saying.text, 'T'), 1000, 1000, 1000]);

  // What was typed has outlasted the other team's move.
  await inspect(worker, 'show-15-working', 'Your team is up!');
  await worker.keyboard.type(saying.text.slice(9));
  await button(worker, 'Check').click();
  await button(worker, /^Solve/).click();
  await button(worker, 'Check').click();
  await button(desk, 'Teams').click();
  await desk.getByLabel('Team of Zara').selectOption({ label: 'Team Frog' });
  await inspect(desk, 'show-16-teams', 'Mix the teams');
  await button(desk, 'Back to the big screen').click();
  await button(desk, 'Play the votes').click();
  await inspectBig(projector, 'show-17-solved', 'Team Penguin solved it!');
  await button(desk, 'And the winner is…').click();
  await inspectBig(projector, 'show-18-finale', 'Hooray for Team Penguin!');
  await inspect(one, 'show-19-finale', 'Hooray for Team Penguin!');
  expect((await rows()).map(({ totals }) => totals.quotations)).toEqual(Array(34).fill(1));
  expect(await (await school.asHost(teacher, '/attempts.csv')).text()).toMatch(
    /,show,1,,1,letters,letters,right,/,
  );

  await button(desk, /^Talk about it/).click();
  await inspectBig(projector, 'talk-10-saying', saying.text);
  await inspect(one, 'talk-11-saying', "Let's read it together");
  await teacher.host('talk-step', { step: 'vote' });
  await inspect(one, 'talk-12-ballot', 'what do you think?');
  for (const [at, page] of tablets.entries())
    for (let child = 0; child < 4; child++) {
      await page
        .locator('.ballot > button')
        .nth((at + child) % 2)
        .click();
      await expect(page.locator('.go-strip .icon')).toHaveCount(child + 1);
    }
  await desk.getByLabel('Hands for C').fill('2');
  await desk.keyboard.press('Enter');
  await expect(projector.locator('.bar')).toHaveText(['16', '16', '2']);
  await inspectBig(projector, 'talk-13-bars', '32 of 32 have voted');
  await button(desk, 'Next').click();
  await inspect(one, 'talk-14-meaning', 'This one!');
  await button(desk, 'Finish').click();
  await inspectBig(projector, 'talk-15-after', 'saying uncovered today');
});

test('the same round with 34 tablets, whose votes are sent together @full', async ({ browser }) => {
  test.setTimeout(480_000);
  const school = await openSchool({ quotes: THREE });
  const { teacher, cards, rows } = await registeredClass(school, CLASS_OF_34);
  const tablets = [];
  for (const { signInCode } of cards) {
    const { token } = await school.join(teacher.code, { signInCode });
    tablets.push(await tabletOf(browser, school, { code: teacher.code, token }, { viewport: SIZES.phone }));
  }
  const [desk, projector] = [
    await deskOf(browser, school, teacher),
    await projectorOf(browser, school, teacher),
  ];
  await chooseRound(desk, /^Class show/);
  await button(desk, /^3 teams/).click();
  const names = await Promise.all(tablets.map((page) => page.locator('.my-team .team-name').innerText()));
  const teams = ['Fox', 'Penguin', 'Tiger'].map((animal) =>
    tablets.filter((_, at) => names[at] === `Team ${animal}`),
  );
  expect(teams.map(({ length }) => length)).toEqual([12, 11, 11]);
  const saying = await sayingOn(projector);

  await Promise.all(teams[0].map((page, at) => key(page, at < 7 ? 'T' : 'Z').click()));
  await expect(key(projector, 'T')).toHaveClass(/used/);
  await Promise.all(teams[1].map((page, at) => key(page, at < 6 ? 'Z' : 'S').click()));
  await expect(key(projector, 'Z')).toHaveClass(/missed/);
  for (const page of tablets) await expect(page.locator('.notice, .banner')).toHaveCount(0);
  expect(await overflowOf(teams[2][0])).toEqual({ across: 0, down: 0 });
  await Promise.all(teams[2].map((page) => solve(page, saying.text)));
  await expect(projector.getByText('Team Tiger solved it!')).toBeVisible();
  await button(desk, 'End show').click();
  await button(desk, 'Yes, end the show').click();
  await expect(projector.getByText('Hooray for Team Tiger!')).toBeVisible();

  await button(desk, /^Talk about it/).click();
  await expect(desk.getByText("Let's read it together")).toBeVisible();
  await teacher.host('talk-step', { step: 'vote' });
  await Promise.all(
    tablets.map((page, at) =>
      page
        .locator('.ballot > button')
        .nth(at % 3)
        .click(),
    ),
  );
  for (const page of [projector, desk]) await expect(page.locator('.bar')).toHaveText(['12', '11', '11']);
  expect((await rows()).map(({ totals }) => totals.quotations)).toEqual(Array(34).fill(1));
});

test('six teams with long names and the longest saying fit a projector, and the die tumbles before the money counts @full', async ({
  browser,
}) => {
  const school = await openSchool({ quotes: [LONGEST_BUILT_IN], rolls: [1000] });
  const { teacher } = await registeredClass(school, CLASS_OF_34);
  const projector = await projectorOf(browser, school, teacher, { reducedMotion: 'no-preference' });
  const remote = await deskOf(browser, school, teacher);
  await teacher.host('start-round', { game: 'show', teams: 6 });
  for (const [team, name] of NAMES.entries()) await teacher.host('team', { team, name });
  await expect(projector.locator('.team-lists li')).toHaveCount(34);
  // The page's clock is stepped, since a busy machine can miss the whole of the roll.
  await projector.clock.install({ time: 0 });
  await projector.clock.pauseAt(60_000);
  await teacher.guess('t');
  const rollingAfterAStep = async () => {
    await projector.clock.runFor(100);
    return projector.locator('.rolling').count();
  };
  await expect.poll(rollingAfterAStep, { intervals: [20] }).toBe(1);
  await expect(projector.locator('.team-money').first()).toHaveText('RM1000');
  await projector.clock.resume();
  await expect(projector.locator('.die')).toHaveAttribute('data-roll', '1000');
  await projector.emulateMedia({ reducedMotion: 'reduce' });
  await inspectBig(projector, 'show-20-six', 'call a letter!');
  await inspect(remote, 'show-21-remote', 'call a letter!');
  expect((await projector.locator('.tile').first().boundingBox()).height).toBeGreaterThan(
    PROJECTORS.wide.height / 12,
  );
  await teacher.host('judge', { table: teacher.table.id, seen: teacher.table.version, right: true });
  await teacher.host('end-round');
  await inspectBig(projector, 'show-22-six-finale', 'Hooray for');
  await inspect(remote, 'show-23-remote-finale', 'Hooray for');
  await teacher.host('start-round', { game: 'talk' });
  for (const step of ['saying', 'person', 'question-2', 'vote', 'meaning']) {
    await teacher.host('talk-step', { step });
    await expect(projector.locator(`.step-${step}`)).toBeVisible();
    await inspectBig(projector, `talk-20-${step}`, LONGEST_BUILT_IN.text);
  }
});

test('a child whose vote the teacher has overtaken is asked again, and a paused show can be resumed from its page @full', async ({
  browser,
}) => {
  const school = await openSchool();
  const { teacher, children } = await school.openClass(4);
  await teacher.host('start-round', { game: 'show', teams: 2 });
  await syncAll(children);
  const child = await tabletOf(
    browser,
    school,
    children.find(({ table }) => table.seat === 0),
  );
  await key(child, 'E').click();
  await expect(child.getByText('1 of 2 have voted')).toBeVisible();
  await teacher.host('give-hint', { table: teacher.table.id });
  await expect(child.getByText('Vote for a letter')).toBeVisible();
  await expect(child.locator('.key[aria-pressed=true]')).toHaveCount(0);

  await teacher.host('pause');
  const desk = await deskOf(browser, school, teacher);
  await inspectBig(desk, 'show-30-paused', `Code ${teacher.code}`, LAPTOPS);
  await button(desk, 'Resume').click();
  await child.locator('.key.solve').click();
});

test('two children choose Take turns on the home page @full', async ({ browser }) => {
  const school = await openSchool();
  const aina = await openPage(browser, siteOf(school));
  await button(aina, /^Change the game/).click();
  await aina.getByLabel('Take turns').check();
  await inspect(aina, 'turns-01-home', 'One roll each');
  await button(aina, 'OK').click();
  await expect(button(aina, /^Change the game/)).toContainText('Easy · Take turns');
  await button(aina, 'Play').click();
  await joinAs(aina, 'Aina');
  const ben = await openPage(browser, await linkOn(aina));
  await joinAs(ben, 'Ben');
  await inspect(ben, 'turns-02-start', 'Take turns: one roll each');
  await key(aina, 'W').click();
  await expect(ben.locator('.key.solve')).toContainText('makes it RM7600');
  await solve(ben, KNOWLEDGE.text);
  await inspect(
    aina,
    'turns-03-end',
    'Ben solved it, won RM2800 for the hidden tiles, and doubled RM3800 to RM7600.',
  );
});
