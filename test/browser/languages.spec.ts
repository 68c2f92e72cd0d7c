import { expect, test } from '@playwright/test';
import { builtInQuotations } from '../../server/content/built-in/quotations.ts';
import { PAGE_LANGUAGES, QUOTE_LANGUAGES } from '../../shared/languages.ts';
import { tilesOf } from '../../shared/letters.ts';
import { isGeneratedName } from '../../shared/names.ts';
import { cleanUp } from '../support/folders.ts';
import { expectNoEnglish, textOf } from '../support/languages.ts';
import { button, openPage, openTab, SIZES, siteOf } from '../support/pages.ts';
import { registeredClass } from '../support/register.ts';
import { openSchool } from '../support/school.ts';
import { rebuildByTaps, solveByTaps, spelling, tapKey } from '../support/scripts.ts';
import { inspectBig } from '../support/show.ts';
import { inspect, PROJECTORS } from '../support/tour.ts';

test.afterEach(cleanUp);

const LOCALES = { en: 'en-GB', ms: 'ms-MY', zh: 'zh-CN', ta: 'ta-MY' };
const LAPTOPS = { chromebook: SIZES.chromebook, square: PROJECTORS.square };
const openCollections = () => openSchool({ quotes: builtInQuotations(), rolls: [700] });
const switchTo = (page, language) => page.locator('.language-tool select').selectOption(language);

/** By the board's shape. The die and the draw are seeded, so a test that finds two fails every time. */
async function sayingOn(page, language, level) {
  const shapeOf = (text) =>
    tilesOf(text)
      .map((tile) => (/[\p{L}_]/u.test(tile) ? '_' : tile))
      .join('');
  const board = shapeOf(await page.locator('.board').getAttribute('data-board'));
  const fits = builtInQuotations(language).filter(
    (one) => (!level || one.level === level) && shapeOf(spelling(one)) === board,
  );
  expect(fits).toHaveLength(1);
  return fits[0];
}

function firstConsonant(saying) {
  return /[B-DF-HJ-NP-TV-Zக-ஹ]/.exec(spelling(saying).toUpperCase())[0];
}

async function joinDuel(browser, school, locales) {
  const first = await openPage(browser, siteOf(school), { locale: locales[0] });
  await first.locator('.hero-actions .huge').click();
  await first.locator('.join .primary').click();
  const second = await openPage(browser, await first.locator('.by-link input').inputValue(), {
    locale: locales[1],
  });
  await second.locator('.join .primary').click();
  return [first, second];
}

for (const language of QUOTE_LANGUAGES) {
  const options = { locale: LOCALES[language] };
  async function look(page, name, shows, big = false) {
    await (big
      ? inspectBig(page, `${language}-${name}`, shows, LAPTOPS)
      : inspect(page, `${language}-${name}`, shows));
    await expectNoEnglish(page, language, name);
  }

  test(`a duel and its bonus round, wholly in ${language} @full`, async ({ browser }) => {
    const text = await textOf(language);
    const school = await openCollections();
    await look(await openPage(browser, siteOf(school), options), 'home', text.homeText.tagline);
    const [aina, ben] = await joinDuel(browser, school, [options.locale, options.locale]);
    const saying = await sayingOn(aina, language, 'easy');
    const names = await aina.locator('.name bdi').allTextContents();
    expect(names.map((name) => isGeneratedName(text, name.trim()))).toEqual([true, true]);

    const letter = firstConsonant(saying);
    await tapKey(aina, letter);
    await aina.locator(`.key[data-key="${letter}"]`).dispatchEvent('click');
    await look(aina, 'board', text.refusalText['letter-taken'].letterTaken({ letter }));
    await solveByTaps(aina, saying);
    await look(aina, 'won', text.endingText.youWin);
    await expect(ben.locator('.wisdom .meaning')).toHaveText(saying.meaning);
    await expect(ben.locator('.wisdom blockquote')).toHaveAttribute('lang', language);

    await button(ben, text.common.bonus).click();
    await look(ben, 'tiles', saying.meaning);
    await rebuildByTaps(ben, saying);
    await look(ben, 'situations', text.learningText.whichFits);
    const situations = builtInQuotations(language).map(({ situation }) => situation);
    const offered = await ben.locator('.situation').allTextContents();
    expect(offered.map((one) => situations.includes(one.trim()))).toEqual([true, true, true]);
    await button(ben, saying.situation).click();
    await look(ben, 'learnt', text.learningText.fits);
    await button(ben, text.common.album).click();
    await button(ben, text.albumText.tabs.people).click();
    await look(ben, 'album', saying.meaning);
  });

  test(`a class show and its talk, wholly in ${language}, on tablets set to another @full`, async ({
    browser,
  }) => {
    const text = await textOf(language);
    const { showText, teacherText, talkText } = text;
    const school = await openCollections();
    const teacher = await openPage(browser, siteOf(school), options);
    await button(teacher, text.homeText.hostClass).click();
    const link = await teacher.locator('.by-link input').inputValue();

    // One is in before the class has a language, and one comes after.
    const tablet = () =>
      openPage(browser, link, { locale: language === 'en' ? 'ta' : 'en-US', viewport: SIZES.tablet });
    const early = await tablet();
    await early.locator('.join').getByRole('textbox').fill('Aina');
    await early.locator('.join .primary').click();
    await expect(early.locator('.stand-by, .free-time').first()).toBeVisible();
    await openTab(teacher, teacherText.tabs.settings);
    await teacher.getByLabel(teacherText.language).selectOption(language);
    await expect(early.locator('html')).toHaveAttribute('lang', language);
    const late = await tablet();
    await button(late, text.joinText.go).click();
    await look(late, 'lobby', text.classText.waitForTeacher);
    await look(teacher, 'settings', teacherText.language);

    await openTab(teacher, teacherText.tabs.lesson);
    await teacher.locator('.today').getByRole('button', { name: teacherText.games.show }).click();
    await teacher.getByLabel(showText.sayings).selectOption('1');
    await teacher.getByRole('button', { name: showText.teams(2) }).click();
    const saying = await sayingOn(teacher, language);
    for (const child of [early, late]) await expect(child.locator('.board')).toBeVisible();
    const up = (await early.locator('.child-show.up').count()) ? early : late;
    await look(up, 'voting', showText.yourVote);
    const letter = firstConsonant(saying);
    await up.locator(`.key[data-key="${letter}"]`).click();
    await expect(teacher.locator(`.key.used[data-key="${letter}"]`)).toBeVisible();
    await look(teacher, 'show', showText.solveAloud, true);
    await button(teacher, showText.solveAloud).click();
    await button(teacher, showText.right).click();
    await look(teacher, 'show-solved', saying.author, true);
    await button(teacher, showText.andTheWinner).click();
    await look(teacher, 'finale', showText.talkAbout, true);

    await teacher.getByRole('button', { name: showText.talkAbout }).click();
    for (const step of ['saying', 'person', 'question-1', 'question-2']) {
      await look(teacher, `talk-${step}`, talkText.steps[step], true);
      await button(teacher, talkText.next).click();
    }
    await look(up, 'talk-vote', saying.meaning);
    await up.getByRole('button', { name: saying.meaning }).click();
    await button(teacher, talkText.next).click();
    await look(teacher, 'talk-meaning', talkText.theMeaning, true);
    await expect(teacher.locator('.bars .right .bar')).toHaveText('1');
  });
}

test('a child with English pages plays one with Malay pages, who can switch and keep her seat', async ({
  browser,
}) => {
  const [en, ms, ta] = await Promise.all(['en', 'ms', 'ta'].map(textOf));
  const [aina, ben] = await joinDuel(browser, await openCollections(), ['ms-MY', 'en-GB']);
  const saying = await sayingOn(ben, 'ms', 'easy');
  await expect(ben.locator('.board')).toHaveAttribute('lang', 'ms');
  await tapKey(aina, firstConsonant(saying));
  await ben.keyboard.press('z');
  await expect(ben.locator('.prompt')).toHaveText(en.pageRefusalText['not-your-turn'].notYourTurn);
  await expect(aina.locator('.key.solve')).toContainText(ms.quoteText.solve);

  const scripts = [];
  aina.on(
    'request',
    (request) => /\.js\b/.test(request.url()) && scripts.push(new URL(request.url()).pathname),
  );
  await switchTo(aina, 'ta');
  await expect(aina.locator('.key.solve')).toContainText(ta.quoteText.solve);
  expect(scripts.filter((path) => !path.startsWith('/assets/ta/'))).toEqual([]);
  await solveByTaps(aina, saying);
  await expect(aina.locator('#verdict')).toHaveText(ta.endingText.youWin);
  await expect(ben.locator('#verdict')).toContainText(en.endingText.wellPlayed);
  await expect(ben.locator('.wisdom .meaning')).toHaveText(saying.meaning);
});

test('every page takes ?lang=, and a child who has switched is not switched back by the class @full', async ({
  browser,
}) => {
  const school = await openCollections();
  const { code, teacher } = await school.openClass(0);
  await teacher.host('settings', { settings: { name: '4 Melur', language: 'zh' } });
  const page = await openPage(browser, `${siteOf(school)}?lang=fr`, { locale: 'fr-FR' });
  await expect(page.locator('.language-tool > span')).toHaveText(PAGE_LANGUAGES.en);
  for (const path of ['escape', 'make', 'nowhere', `class/${code}`, `projector/${code}`, `r/${code}`]) {
    await page.goto(`${siteOf(school)}${path}?lang=ms`);
    await expect(page.locator('h1').first()).toBeAttached();
    await expectNoEnglish(page, 'ms', path);
  }
  const ms = await textOf('ms');
  await button(page, ms.joinText.go).click();
  await teacher.host('settings', { settings: { language: 'ta' } });
  await teacher.host('pause');
  await expect(page.getByText(ms.classText.eyesUp)).toBeVisible();
});

test('a saying is read by a voice of its language, and not offered without one @full', async ({
  browser,
}) => {
  const [saying] = builtInQuotations('ms');
  const school = await openSchool({ quotes: [saying] });
  const withVoices = (tags) => ({
    prepare: (page) =>
      page.addInitScript((voices) => {
        window.spoken = [];
        window.SpeechSynthesisUtterance = class {
          constructor(text) {
            this.text = text;
          }
        };
        speechSynthesis.getVoices = () => voices.map((lang) => ({ lang, localService: true }));
        speechSynthesis.speak = ({ text, voice }) => window.spoken.push([voice.lang, text]);
      }, tags),
  });
  const { code } = await school.createRoom();
  const pages = [];
  for (const tags of [
    ['en-GB', 'id-ID', 'ms_MY'],
    ['en-GB', 'id-ID'],
  ]) {
    pages.push(await openPage(browser, `${siteOf(school)}r/${code}`, withVoices(tags)));
    await pages.at(-1).locator('.join .primary').click();
    await expect(pages.at(-1).locator('.waiting, .board')).toBeVisible();
  }
  await solveByTaps(pages[0], saying);
  await button(pages[0], 'Read aloud').click();
  const spoken = await pages[0].evaluate(() => window.spoken);
  expect([spoken[0], new Set(spoken.map(([voice]) => voice))]).toEqual([
    ['ms_MY', saying.text],
    new Set(['ms_MY']),
  ]);
  await expect(pages[1].locator('.wisdom')).toBeVisible();
  await expect(button(pages[1], 'Read aloud')).toHaveCount(0);
});

test("switching language at a class's door does not let the next child in as the last @full", async ({
  browser,
}) => {
  const school = await openCollections();
  const { code, cards } = await registeredClass(school, ['Aina', 'Ben']);
  const tablet = await openPage(browser, `${siteOf(school)}r/${code}#${cards[0].signInCode}`);
  await expect(tablet.getByText("You're in, Aina!")).toBeVisible();
  await switchTo(tablet, 'ms');
  const ms = await textOf('ms');
  await expect(tablet.getByText(ms.classText.youAreIn('Aina'))).toBeVisible();

  await tablet.goto(siteOf(school));
  await tablet.goto(`${siteOf(school)}r/${code}`);
  await expect(tablet.getByText(ms.signInText.welcome('Our class'))).toBeVisible();
  await switchTo(tablet, 'en');
  await expect(tablet.getByText('Welcome to Our class')).toBeVisible();
});
