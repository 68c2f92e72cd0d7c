import { AxeBuilder } from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { learningText } from '../../shared/text/en/learning.ts';
import { CLASSROOM } from './chromium.ts';
import { afterTest } from './folders.ts';

export const SIZES = {
  chromebook: { width: 1366, height: 768 },
  tablet: { width: 820, height: 1180 },
  phone: { width: 390, height: 844 },
};

export const LONGEST_ALLOWED = `${'Thoughtful children wonder, question and persist. '.repeat(6).trim()}!`;

export function siteOf({ port }) {
  return `http://${CLASSROOM}:${port}/`;
}

/** A browser of its own. The test fails if its page throws or loads anything from another host. */
export async function openPage(browser, url, options = {}) {
  const context = await browser.newContext({
    viewport: SIZES.chromebook,
    reducedMotion: 'reduce',
    ...options,
  });
  const faults = [];
  context.on('weberror', (error) => faults.push(String(error.error())));
  context.on('request', (request) => {
    if (new URL(request.url()).host !== new URL(url).host) faults.push(`Asked for ${request.url()}`);
  });
  afterTest(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  const page = await context.newPage();
  await options.prepare?.(page);
  await page.goto(url);
  return page;
}

export function button(page, name) {
  return page.getByRole('button', { name, exact: typeof name === 'string' });
}

export async function joinAs(page, name) {
  if (name) await page.getByLabel('Keep this name').fill(name);
  await button(page, "Let's play!").click();
}

/** From the home page to the new class's own. */
export async function hostClass(page, name = '') {
  await button(page, 'Host a class').click();
  await expect(page.locator('.today')).toBeVisible();
  if (!name) return;
  await nameClass(page, name);
  await button(page, 'Remind me later').click();
}

/** It ends on the page of the class's key. */
export async function nameClass(page, name) {
  await button(page, 'Keep this class').click();
  await page.getByRole('textbox', { name: 'What is your class called?' }).fill(name);
  await button(page, 'OK').click();
}

/** Any part of the teacher's page, by its name, whether it is in the row or under More. */
export async function openTab(page, name) {
  const [row, wanted] = [page.locator('.tabs'), { name: new RegExp(`^${name}`) }];
  await expect(row).toBeVisible();
  if (await row.getByRole('button', wanted).isVisible()) return row.getByRole('button', wanted).click();
  await row.getByRole('button').last().click();
  await page.getByRole('dialog').getByRole('button', wanted).click();
  await expect(row.getByRole('button', wanted)).toHaveAttribute('aria-current', 'page');
}

export async function showOtherRounds(page) {
  const rounds = page.locator('.other-rounds');
  if ((await rounds.getAttribute('open')) === null) await rounds.locator('summary').click();
  return rounds;
}

export async function chooseRound(page, name) {
  await button(await showOtherRounds(page), name).click();
}

export async function playComputer(page, level = 'Easy') {
  await button(page, 'Challenge it').click();
  await button(page, level).click();
}

export async function watchPair(page) {
  await button(page, /^Change the game/).click();
  await button(page, 'Watch two children play').click();
}

export function linkOn(page) {
  return page.getByLabel('Link to share').inputValue();
}

/** Aina presses Play and Ben opens her link. */
export async function startDuel(browser, site, options, names = ['Aina', 'Ben']) {
  const first = await openPage(browser, site, options);
  await button(first, 'Play').click();
  await joinAs(first, names[0]);
  const second = await openPage(browser, await linkOn(first), options);
  await joinAs(second, names[1]);
  for (const page of [first, second]) await expect(page.locator('.board')).toBeVisible();
  return [first, second];
}

export function expectBoard(page, text) {
  return expect(page.locator('.board')).toHaveAttribute('data-board', text);
}

export function expectMoney(page, first, second) {
  return expect(page.locator('.money')).toHaveText([`RM${first}`, `RM${second}`]);
}

/** Presses a letter on the real keyboard once it is this page's turn, and waits for the outcome. */
export async function guess(page, letter) {
  await expect(page.locator('.prompt')).not.toHaveText(/^(It is .*)?$/);
  await page.keyboard.press(letter);
  await expect(
    page.locator(`.key[data-key=${letter.toUpperCase()}]:is(.used, .missed), .verdict`),
  ).toBeVisible();
}

export async function solve(page, text) {
  await expect(page.locator('.keyboard')).not.toHaveClass(/resting/);
  await page.keyboard.press('/');
  await page.keyboard.type(text);
  await page.keyboard.press('Enter');
}

export async function expectAccessible(page) {
  const tags = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];
  const { violations } = await new AxeBuilder({ page }).withTags(tags).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(' ')}`)).toEqual([]);
}

/** How many pixels the page, or the element, has to be scrolled by. */
export function overflowOf(page, selector = 'html') {
  return page.locator(selector).evaluate((box) => ({
    across: box.scrollWidth - box.clientWidth,
    down: box.scrollHeight - box.clientHeight,
  }));
}

/** Builds a saying from its tiles, in a bonus round. */
export async function rebuild(page, text, words = learningText) {
  const tiles = page.getByRole('group', { name: words.wordsLeft });
  for (const word of text.split(' '))
    await tiles.getByRole('button', { name: word, exact: true, pressed: false }).first().click();
  await button(page, words.check).click();
}

/** Types into the page's one box. */
export async function enter(page, text) {
  await page.getByRole('textbox').fill(text);
  await page.keyboard.press('Enter');
}
