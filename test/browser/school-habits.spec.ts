import { expect, test } from '@playwright/test';
import { cleanUp } from '../support/folders.ts';
import {
  button,
  enter,
  expectBoard,
  expectMoney,
  guess,
  openPage,
  siteOf,
  solve,
  startDuel,
} from '../support/pages.ts';
import { KNOWLEDGE, openSchool } from '../support/school.ts';

test.afterEach(cleanUp);

/** Translates the page now and whenever it changes, by putting each text in «marks». */
function translate(way: 'wrapping' | 'rebuilding'): void {
  function pass() {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const node of texts) {
      const parent = node.parentElement;
      if (!node.data.trim() || node.data.startsWith('«') || !parent?.translate) continue;
      const text = `«${node.data}»`;
      if (way === 'wrapping')
        node.replaceWith(Object.assign(document.createElement('font'), { textContent: text }));
      else {
        node.replaceWith(text);
        for (const child of [...parent.childNodes]) if (child instanceof Comment) child.remove();
      }
    }
  }
  pass();
  new MutationObserver(() => setTimeout(pass)).observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
  });
}

for (const way of ['wrapping', 'rebuilding']) {
  test(`a page that the browser translates by ${way} goes on, with its saying untouched @full`, async ({
    browser,
  }) => {
    const [aina, ben] = await startDuel(browser, siteOf(await openSchool({ rolls: [700] })));
    await expect(aina.locator('.prompt')).toContainText('Your turn');
    await aina.evaluate(translate, way);
    const untouched = await aina
      .locator('.name')
      .first()
      .evaluateHandle((name) => name.querySelector('bdi').lastChild);
    await guess(aina, 'w');
    await expect(aina.locator('.money')).toHaveText(['«RM1400»', '«RM0»']);
    await guess(aina, 'z');
    await expect(aina.locator('.prompt')).toHaveText("«It is Ben's turn.»");
    await expect(aina.locator('.board')).toHaveText('WW.');
    await expect(aina.locator('.key[data-key=K]')).toHaveText('K');
    expect(await untouched.evaluate((node) => node.isConnected)).toBe(true);

    await solve(ben, KNOWLEDGE.text);
    await expect(aina.locator('.meaning')).toHaveText(`«${KNOWLEDGE.meaning}»`);
    await expect(aina.locator('blockquote')).toHaveText(`“${KNOWLEDGE.text}”`);
    await button(aina, /Bonus round/).click();
    await expect(aina.locator('.lesson h2')).toContainText('«');
    await expect(aina.locator('button.word-tile')).toHaveText([/^\w/, /^\w/, /^\w/]);
  });
}

async function inputMethod(page) {
  const session = await page.context().newCDPSession(page);
  return {
    press: (code, key = 'Process') =>
      session.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key, code, windowsVirtualKeyCode: 229 }),
    compose: (text) =>
      session.send('Input.imeSetComposition', {
        text,
        selectionStart: text.length,
        selectionEnd: text.length,
      }),
  };
}

test('a key pressed through an input method is a move, or says what to do @full', async ({ browser }) => {
  const [aina, ben] = await startDuel(browser, siteOf(await openSchool()));
  const keys = await inputMethod(aina);
  await keys.press('');
  await expect(aina.locator('.prompt')).toHaveText('That key gave no letter. Tap one on the screen.');
  await keys.press('KeyW');
  await expectMoney(aina, 1000, 0);
  for (const code of ['Slash', ...[...'KNOLEDGEISPOER'].map((letter) => `Key${letter}`), 'Enter'])
    await keys.press(code);
  await expectBoard(ben, 'KNOWLEDGE IS POWER.');
});

test("the arrows and Enter among an input method's candidates are left to it @full", async ({ browser }) => {
  const site = siteOf(await openSchool());
  const page = await openPage(browser, `${site}escape`);
  await button(page, /Workshop/).click();
  await enter(page, 'examine toolbox');
  await expect(page.locator('.typed')).toHaveCount(1);
  const keys = await inputMethod(page);
  await keys.compose('ni hao');
  for (const key of ['ArrowUp', 'Enter']) await keys.press(key, key);
  await expect(page.getByRole('textbox')).toHaveValue('ni hao');
  // Safari's last key comes after the composition has ended.
  await page.keyboard.insertText('你好');
  await keys.press('ArrowUp', 'ArrowUp');
  await expect(page.getByRole('textbox')).toHaveValue('你好');
  await page.keyboard.press('ArrowUp');
  await expect(page.getByRole('textbox')).toHaveValue('examine toolbox');
});

const blockStorage = (page) =>
  page.addInitScript(() => {
    for (const area of ['localStorage', 'sessionStorage'])
      Object.defineProperty(window, area, {
        get() {
          throw new Error('blocked');
        },
      });
  });

test('with storage blocked, a child plays, and is told that the seat will not be remembered @full', async ({
  browser,
}) => {
  const site = siteOf(await openSchool());
  const [aina, ben] = await startDuel(browser, site, { prepare: blockStorage });
  await expect(aina.getByText('This browser will not remember your seat.')).toBeVisible();
  await button(aina, 'OK').click();
  await expect(aina.locator('.banner')).toBeHidden();
  await aina.getByLabel('Language').selectOption('ms');
  await expect(aina.getByRole('dialog')).toContainText('you will lose your seat');
  await button(aina, 'No, go back').click();
  await expect(aina.getByLabel('Language')).toHaveValue('en');
  await guess(aina, 'w');
  await expectMoney(ben, 1000, 0);

  await ben.goto(`${site}escape`);
  await button(ben, /Workshop/).click();
  await button(ben, 'examine toolbox').click();
  await expect(ben.locator('.typed')).toHaveText('examine toolbox');
  await ben.goBack();
  await expect(button(ben, /Workshop/)).toBeVisible();
});

test('with storage blocked, a teacher is told that her key is not kept @full', async ({ browser }) => {
  const teacher = await openPage(browser, siteOf(await openSchool()), { prepare: blockStorage });
  await button(teacher, 'Host a class').click();
  await expect(teacher.getByRole('alert')).toContainText('This browser is not keeping this key.');
  await button(teacher, 'Remind me later').click();
  await expect(teacher.locator('.banner')).toContainText('This browser is not keeping your class key.');
  await teacher.getByLabel('Language', { exact: true }).selectOption('ms');
  await expect(teacher.getByRole('dialog')).toContainText('you will need your class key');
  await button(teacher, 'Yes, change it').click();
  await expect(teacher.locator('html')).toHaveAttribute('lang', 'ms');
});
