import { expect, test } from '@playwright/test';
import { builtInQuotations } from '../../server/content/built-in/quotations.ts';
import { LEVELS } from '../../shared/table.ts';
import { cleanUp } from '../support/folders.ts';
import { expectNoEnglish, textOf } from '../support/languages.ts';
import {
  button,
  enter,
  openPage,
  openTab,
  overflowOf,
  SIZES,
  showOtherRounds,
  siteOf,
} from '../support/pages.ts';
import { CLASS_OF_34, registeredClass } from '../support/register.ts';
import { draftsOf, roomWith } from '../support/rooms.ts';
import { openSchool } from '../support/school.ts';
import { solveByTaps, spelling, tapKey } from '../support/scripts.ts';
import { deskOf, inspectBig, projectorOf } from '../support/show.ts';
import { inspect, PROJECTORS, printedPages } from '../support/tour.ts';

// What languages.spec.ts does not reach. Tamil is the longest and tallest, so it gets every size, and axe.

test.afterEach(cleanUp);
test.describe.configure({ timeout: 600_000 });

/** The shorter paper, less its margins. */
const LETTER_INSIDE_PX = ((279.4 - 20) / 25.4) * 96;
const openCollections = () => openSchool({ quotes: builtInQuotations(), rolls: [700], rateLimit: false });

for (const language of ['ta', 'ms', 'zh']) {
  const isTamil = language === 'ta';
  const options = { locale: language };
  async function look(page, name, shows, sizes = isTamil ? SIZES : { chromebook: SIZES.chromebook }) {
    await inspect(page, `${language}-${name}`, shows, sizes, {
      axe: isTamil,
      tight: true,
    });
    await expectNoEnglish(page, language, name);
  }
  async function expectNoScrolling(page, name, sizes = [SIZES.tablet, SIZES.chromebook]) {
    for (const size of sizes) {
      await page.setViewportSize(size);
      await expect
        .configure({ soft: true, timeout: 3000 })
        .poll(async () => (await overflowOf(page)).down, `${name} at ${size.width}`)
        .toBe(0);
    }
  }
  const expectPages = async (page, name, count) =>
    expect.soft(await printedPages(page, `${language}-${name}`), name).toEqual([count, count]);

  test(`home, a story and the room maker in ${language} @full`, async ({ browser }) => {
    const text = await textOf(language);
    const { storyText, makerText, roomText } = text;
    const site = siteOf(await openCollections());
    const page = await openPage(browser, site, options);
    await button(page, text.quoteText.howToPlay).click();
    await look(page, 'how-to-play', text.rulesText.gotIt);
    await page.keyboard.press('Escape');
    await expectNoScrolling(page, 'home', [SIZES.chromebook]);
    await page.locator('.game-options').click();
    await look(page, 'options', text.homeText.watchHint);
    await page.keyboard.press('Escape');
    await button(page, text.homeText.computerButton).click();
    await look(page, 'robots', text.homeText.howClever);
    await page.keyboard.press('Escape');
    await page.locator('.hero-actions .huge').click();
    await look(page, 'join', text.joinText.heading);
    await button(page, text.joinText.go).click();
    await look(page, 'waiting', roomText.scan);

    await page.goto(`${site}escape`);
    await look(page, 'stories', storyText.inEnglish);
    await page.goto(site);
    await page.getByRole('link', { name: storyText.dungeonButton }).click();
    await button(page, /Hiccup Castle/).click();
    await enter(page, 'map');
    await expect(page.locator('.typed').last()).toContainText('map');
    await enter(page, 'frobnicate the moon');
    await look(page, 'dungeon', 'Invalid command.');
    await expectNoScrolling(page, 'dungeon');

    await page.goto(`${site}make`);
    await page.getByLabel(makerText.name).fill('The Den');
    await look(page, 'maker-room', text.reviewText.noAuthor);
    await page.getByLabel(makerText.author).fill('Kavitha');
    await button(page, makerText.next(makerText.parts.things)).click();
    await page.getByRole('button', { name: makerText.things.more }).first().click();
    await page.getByLabel(makerText.needs).fill('kunci');
    await look(page, 'maker-things', text.reviewText.neverFound('kunci'));
    await page.getByLabel(makerText.needs).fill('');
    await page.getByRole('button', { name: makerText.parts.wayOut }).first().click();
    await button(page, makerText.getLink).click();
    await look(page, 'maker-link', makerText.linkTitle);
    await page.goto(await page.getByLabel(roomText.link).inputValue());
    await look(page, 'visit', makerText.challenge);
    await button(page, text.joinText.go).click();
    await enter(page, 'say apple');
    await look(page, 'coaching', text.coachingText.wrongSecret);
    await enter(page, 'banana');
    await look(page, 'escaped', storyText.escaped);
  });

  test(`a class's door, tables, teacher, projector and printouts in ${language} @full`, async ({
    browser,
  }) => {
    const text = await textOf(language);
    const { teacherText, projectorText, registerText, reportText, planText, signInText, classText } = text;
    const school = await openCollections();
    const { teacher, cards, code, tablet } = await registeredClass(school, CLASS_OF_34.slice(0, 9));
    const host = async (...command) => {
      const reply = await teacher.host(...command);
      expect(reply).toMatchObject({ ok: true });
      return reply;
    };
    await host('settings', { settings: { name: '4 Mawar', language, quoteLanguage: language } });
    await host('unit', { level: 'easy' });
    await host('hold-back', { count: 2 });
    await host('sign-in', { open: true });
    const others = [];
    for (const card of cards.slice(1, 6)) others.push(await tablet(card));
    const desk = await deskOf(browser, school, teacher, options);
    const projector = await projectorOf(browser, school, teacher, options);
    const tab = (name) => openTab(desk, teacherText.tabs[name]);
    async function project(name, shows) {
      // The projector's news is paced.
      school.clock.advance(1000);
      await inspectBig(
        projector,
        `${language}-projector-${name}`,
        shows,
        isTamil ? PROJECTORS : { square: PROJECTORS.square },
      );
      await expectNoEnglish(projector, language, name);
    }

    const child = await openPage(browser, `${siteOf(school)}r/${code}`, options);
    await look(child, 'door-names', signInText.tapName);
    await button(child, signInText.haveCode).click();
    await look(child, 'door-card', signInText.code);
    await button(child, signInText.findName).click();
    await button(child, cards[0].shortName).click();
    await look(child, 'door-pictures', signInText.notMyName);
    for (const picture of cards[0].pictures) await button(child, text.PICTURE_NAMES[picture]).click();
    await look(child, 'free-time', classText.youAreIn(cards[0].shortName));
    await project('lobby', cards[0].shortName);
    await look(desk, 'lesson', teacherText.withProjector);
    await showOtherRounds(desk);
    await look(desk, 'other-rounds', teacherText.fewSayings);
    await button(desk, teacherText.more).click();
    await look(desk, 'more', teacherText.tabHints.plan);
    await desk.keyboard.press('Escape');

    await host('start-round');

    await expect(child.locator('.board')).toBeVisible();
    const seatsChild = ({ seats }) => seats.some(({ player }) => player?.id === cards[0].playerId);
    const { id, seats, turn } = (await teacher.sync()).room.dashboard.tables.find(seatsChild);
    const { answer } = await host('peek', { table: id });
    const saying = builtInQuotations(language).find((one) => [one.text, spelling(one)].includes(answer));
    if (seats[turn].player.id !== cards[0].playerId) await host('skip-turn', { table: id });
    await tapKey(child, /[B-DF-HJ-NP-TV-Zக-ஹ]/.exec(spelling(saying).toUpperCase())[0]);
    await look(child, 'table', 'RM700');
    await expectNoScrolling(child, 'table');
    await look(desk, 'dashboard', teacherText.finished(0, 3));
    await desk.locator('.table-card', { hasText: cards[0].shortName }).click();
    await look(desk, 'watching', teacherText.hint);
    await button(desk, teacherText.backToTables).click();
    if (!(await child.locator('.keyboard:not(.resting)').count())) await host('skip-turn', { table: id });
    await solveByTaps(child, saying);
    await look(child, 'table-won', text.endingText.youWin);
    await expectNoScrolling(child, 'table-won');
    await project('round', teacherText.finished(1, 3));
    await host('end-round');

    // Some learning, for the report.
    await host('start-round', { game: 'remember' });
    for (const other of others.slice(0, 3)) {
      const { cue } = (await other.sync()).room.lesson;
      const right = builtInQuotations(language).find(({ meaning }) => meaning === cue.meaning).text;
      await other.act('rebuild', { text: right });
    }
    await host('end-round');
    await host('start-round', { game: 'check' });
    await look(child, 'check', text.learningText.checkTask);
    await expectNoScrolling(child, 'check');
    for (const other of others) await other.act('dont-know');
    await look(desk, 'check-dashboard', teacherText.endRound);
    await host('end-round');
    await host('start-round', { game: 'build' });
    await draftsOf(school, others[0]).save(roomWith('plum'));
    await others[0].act('hand-in', { revision: 1 });
    await host('end-round');
    await host('start-round', { game: 'show', teams: 4 });
    await project('show', text.showText.saying(1, 3));
    await host('end-round');
    await host('start-round', { game: 'remember' });
    await host('end-round');
    await project('over', projectorText.roundOver);
    await projector.close();

    await tab('plan');
    await look(desk, 'plan', planText.thisWeek);
    await button(desk, planText.sheet).click();
    await look(desk, 'sheet', text.sheetText.fold);
    await expectPages(desk, 'sheet', await desk.locator('.printout').count());
    await tab('children');
    await look(desk, 'children', registerText.onRegister(9));
    await desk.getByRole('button', { name: text.childText.more }).first().click();
    await look(desk, 'child', text.childText.supportHint);
    await button(desk, registerText.back).click();
    await button(desk, registerText.cards).click();
    await look(desk, 'cards', registerText.cardCodes.own);
    await expectPages(desk, 'cards', 2);
    await tab('rooms');
    await look(desk, 'rooms', text.roomsText.heading);
    await desk.locator('button.card').first().click();
    await look(desk, 'reading', text.roomsText.approve);
    await tab('report');
    await look(desk, 'report', reportText.teachAgain);
    await printedPages(desk, `${language}-report`);
    await button(desk, reportText.parents).click();
    await look(desk, 'parents', text.parentsText.helpTitle);
    await expectPages(desk, 'parents', 9);
    await tab('quotations');
    await desk.getByLabel(text.listText.paste).fill(`${saying.text} — ${saying.author}\n2026`);
    await button(desk, text.listText.preview).click();
    await button(desk, text.listText.use(1)).click();
    await look(desk, 'lists', text.listText.saved);
    await tab('settings');
    await look(desk, 'settings', teacherText.gentleDieHint);
    await button(desk, text.keyText.show).click();
    await look(desk, 'key', text.keyText.why);
    await expectPages(desk, 'key', 1);

    await button(child, text.common.album).click();
    await look(child, 'album', saying.meaning);
    await expectPages(child, 'album', 1);
  });

  test(`every week's sheet, and the fullest page for parents, fit their paper in ${language} @full`, async ({
    browser,
  }) => {
    const { teacherText, planText, reportText } = await textOf(language);
    const school = await openCollections();
    const { teacher, cards, tablet, json } = await registeredClass(school, CLASS_OF_34.slice(0, 1));
    await tablet(cards[0]);
    await teacher.host('settings', { settings: { language, quoteLanguage: language } });
    const desk = await deskOf(browser, school, teacher, options);
    for (const level of LEVELS) {
      await teacher.host('unit', { level });
      for (const [week, { sayings }] of (await json('/plan')).unit.weeks.entries()) {
        await teacher.host('go-to-week', { week });
        for (const _ of sayings) for (const type of ['start-round', 'end-round']) await teacher.host(type);
        await button(desk, teacherText.tabs.lesson).click();
        await openTab(desk, teacherText.tabs.plan);
        await expect(desk.locator('.weeks > li').nth(week)).toHaveClass(/current/);
        await expect(desk.locator('.weeks > .current')).toContainText(sayings[0].text);
        await button(desk, planText.sheet).click();
        await expect(desk.locator('.printout').first()).toBeVisible();
        const heights = await desk
          .locator('.printout')
          .evaluateAll((all) => all.map((one) => one.offsetHeight));
        expect.soft(Math.max(...heights), `${level} week ${week + 1}`).toBeLessThanOrEqual(LETTER_INSIDE_PX);
      }
    }
    await button(desk, teacherText.tabs.report).click();
    await button(desk, reportText.parents).click();
    await expect(desk.locator('.for-parents section li').nth(5)).toBeVisible();
    await expectPages(desk, 'full-parents', 1);
  });
}
