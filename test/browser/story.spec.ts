import { expect, test } from '@playwright/test';
import { prove } from '../../server/games/story/proof.ts';
import { cleanUp } from '../support/folders.ts';
import { button, expectAccessible, openPage, overflowOf, SIZES, siteOf } from '../support/pages.ts';
import { openSchool } from '../support/school.ts';

test.afterEach(cleanUp);

const line = (page) => page.getByLabel('What do you do?');
const reply = (page) => page.locator('.reply').last();

async function type(page, text) {
  await page.keyboard.type(text);
  await page.keyboard.press('Enter');
  await expect(page.locator('.typed').last()).toContainText(text);
}

async function enterWorkshop(browser, school, options) {
  const page = await openPage(browser, siteOf(school), options);
  await page.getByRole('link', { name: 'Pick a room' }).click();
  await button(page, /Workshop/).click();
  await expect(reply(page)).toContainText('The Tick-Tock Workshop');
  return page;
}

test('a child escapes by touch alone, through a reload and a restart, and keeps the saying', async ({
  browser,
}) => {
  const school = await openSchool();
  const page = await enterWorkshop(browser, school, { viewport: SIZES.tablet, hasTouch: true });
  await expect(page.locator('.scene')).toHaveJSProperty('complete', true);
  expect(await page.locator('.scene').evaluate((picture) => picture.naturalWidth)).toBeGreaterThan(0);
  const tap = async (command) => {
    await button(page, command).tap();
    await expect(page.locator('.typed').last()).toHaveText(command);
    return Number(/\d+/.exec(await reply(page).innerText()));
  };

  const first = await tap('talk to grandfather clock');
  await tap('examine toolbox');
  await school.restart();
  await page.reload();
  await expect(page.getByRole('button', { name: /use oil/ })).toHaveCount(0);
  await page.getByRole('group', { name: 'Your bag' }).getByRole('button', { name: 'oil' }).tap();
  const second = await tap('use oil on cuckoo clock');
  await button(page, 'Hint').tap();
  await expect(page.locator('.reply .hint')).toBeVisible();
  await expectAccessible(page);
  await tap('examine keypad');
  for (const name of ['9', '9', 'Rub out', 'Rub out', ...String(first + second), 'Enter'])
    await page.getByRole('group', { name: 'Keypad' }).getByRole('button', { name }).tap();

  await expect(page.locator('.finish')).toContainText(/You escaped!\s+6 commands\s+1 hint/);
  await expect(page.locator('.layer[src*=open]').last()).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Album').tap();
  await expect(page.getByRole('dialog')).toContainText("Wisdom is not in one person's head.");
  await page.keyboard.press('Escape');
  await button(page, 'Play again').tap();
  await expect(page.locator('.exchange')).toHaveCount(1);
});

test('the page shows what was understood, coaches beside the transcript, keeps a history, and asks before it quits @full', async ({
  browser,
}) => {
  const page = await enterWorkshop(browser, await openSchool());
  await type(page, 'look at the keepad');
  await expect(page.locator('.typed').last()).toContainText('I read that as "examine keypad"');
  await type(page, '<b>kick</b> keypad');
  await expect(reply(page)).toHaveText('Invalid command.');
  await expect(page.locator('.coaching')).toContainText('examine keypad');
  await expect(page.getByRole('log').locator('.coaching, b')).toHaveCount(0);

  await page.keyboard.type('half');
  for (const [key, text] of [
    ['ArrowUp', '<b>kick</b> keypad'],
    ['ArrowUp', 'look at the keepad'],
    ['ArrowDown', '<b>kick</b> keypad'],
    ['ArrowDown', 'half'],
  ]) {
    await page.keyboard.press(key);
    await expect(line(page)).toHaveValue(text);
  }
  await line(page).fill('x'.repeat(201));
  await page.keyboard.press('Enter');
  await expect(page.locator('.coaching')).toContainText('up to 200 characters');
  await expect(line(page)).toHaveValue('x'.repeat(201));

  for (const answer of ['No, go back', 'Yes, stop']) {
    await line(page).fill('q');
    await page.keyboard.press('Enter');
    await expect(page.locator('.typed').last()).not.toHaveText('q');
    await button(page, answer).click();
  }
  await expect(button(page, 'Play')).toBeVisible();
  await expect(button(page, /Continue/)).toHaveCount(0);
});

test('a child finishes the dungeon by keyboard, and the x moves along the map @full', async ({ browser }) => {
  const school = await openSchool();
  const page = await openPage(browser, siteOf(school));
  await page.getByRole('link', { name: 'Explore' }).press('Enter');
  await button(page, /Hiccup Castle/).press('Enter');
  const map = page.locator('.parchment').getByRole('img');
  await expect(map).toHaveAccessibleName(/room 1 of 11/);
  await type(page, 'crawl');
  await expect(map).toHaveAccessibleName(/room 2 of 11/);
  await expect(map.locator('text').nth(1)).toHaveText('x');
  await expectAccessible(page);

  const [table] = (await school.stored(page.url().slice(-6))).tables.values();
  // Typed without waiting for the replies, as a quick typist would.
  for (const command of prove(table.state.pinned, () => false).solution.slice(1)) {
    await page.keyboard.insertText(command);
    await page.keyboard.press('Enter');
  }
  await expect(page.getByRole('heading', { name: 'You escaped!' })).toBeVisible();
});

test('with every button out, the picture is still large and nothing scrolls @full', async ({ browser }) => {
  const page = await enterWorkshop(browser, await openSchool());
  for (const text of ['talk to madam tock', 'x toolbox', 'use oil on cuckoo clock']) await type(page, text);
  for (const viewport of Object.values(SIZES)) {
    await page.setViewportSize(viewport);
    await expect
      .poll(async () => (await page.locator('.window').boundingBox()).height)
      .toBeGreaterThan(viewport.height / 5);
    await expect.poll(() => overflowOf(page)).toEqual({ across: 0, down: 0 });
    await expect.poll(async () => (await overflowOf(page, '.chips')).down).toBe(0);
  }
});

test('at half height, ten commands in a row keep the focus, and each reply stays in sight @full', async ({
  browser,
}) => {
  const page = await enterWorkshop(browser, await openSchool(), { hasTouch: true });
  await line(page).tap();
  await line(page).evaluate((input) =>
    input.addEventListener('blur', () => input.setAttribute('data-blurred', '')),
  );
  for (const { width, height } of Object.values(SIZES)) {
    await page.setViewportSize({ width, height });
    await expect.poll(() => overflowOf(page)).toEqual({ across: 0, down: 0 });
    await page.setViewportSize({ width, height: height / 2 });
    for (let count = 0; count < 10; count++) {
      const text = ['x keypad', 'x toolbox', 'dance'][count % 3];
      await page.keyboard.insertText(text);
      await (count % 2 ? page.keyboard.press('Enter') : button(page, 'Go').tap());
      await expect(page.locator('.typed').last()).toHaveText(text);
      for (const part of [reply(page), line(page)]) await expect(part).toBeInViewport({ ratio: 0.99 });
    }
  }
  await expect(line(page)).not.toHaveAttribute('data-blurred');
});

test('reading aloud starts from a tap, says only what shows, and an empty voice list does no harm @full', async ({
  browser,
}) => {
  const prepare = (page) =>
    page.addInitScript(() => {
      window.spoken = [];
      speechSynthesis.getVoices = () => [];
      speechSynthesis.speak = (utterance) => window.spoken.push({ utterance, during: window.event?.type });
    });
  const page = await enterWorkshop(browser, await openSchool(), { prepare });
  const spoken = () =>
    page.evaluate(() =>
      window.spoken.splice(0).map(({ utterance, during }) => ({ text: utterance.text, during })),
    );
  await type(page, 'x keypad');
  expect(await spoken()).toEqual([]);

  await button(page, 'Read aloud').click();
  const first = await spoken();
  expect(first[0].during).toBe('click');
  expect(first.map(({ text }) => text).join('')).toBe(await reply(page).innerText());

  await type(page, 'x toolbox');
  await page.evaluate(() => window.spoken[0].utterance.onerror({ error: 'synthesis-failed' }));
  await expect(page.getByText('This device has no voice to read with.')).toBeVisible();
  await spoken();
  await type(page, 'look');
  expect(await spoken()).toEqual([]);
});
