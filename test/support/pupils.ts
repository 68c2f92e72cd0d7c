import { expect } from '@playwright/test';
import { allBuiltInQuotations } from '../../server/content/built-in/quotations.ts';
import { button, enter, rebuild, solve } from './pages.ts';

// Children who go by their screens alone, in any language of A to Z, and never forget a saying that they have seen.

export const SAYINGS = allBuiltInQuotations();
const shapeOf = (text) => text.replace(/[a-z_]/gi, '_').replace(/[^_ ]/g, '');

/** Does it, and waits for the next thing to take this one's place. */
async function answer(page, act) {
  const asked = await page.locator('.lesson h2').elementHandle();
  await act();
  await asked.waitForElementState('hidden');
}

/** What is on each child's sign-in card, once the teacher has opened the sheet. */
export function readCards(teacher) {
  return teacher.locator('.child-card').evaluateAll((cards) =>
    cards.map((card) => ({
      shortName: card.querySelector('h3').textContent,
      pictures: [...card.querySelectorAll('.secret')].map(({ alt }) => alt.toLowerCase()),
      code: card.querySelector('.own-code').textContent,
    })),
  );
}

/** The words' lengths are enough to tell which of these is on the board. */
export async function sayingOnBoard(page, sayings = SAYINGS) {
  const shape = shapeOf(await page.locator('.board').getAttribute('data-board'));
  const fits = sayings.filter(({ text }) => shapeOf(text) === shape);
  expect(fits, `the sayings that fit ${shape}`).toHaveLength(1);
  return fits[0];
}

/** Solves on their turn, unless the other side gets there first. */
export async function finishGame(page, sayings) {
  await expect(page.locator('.board')).toHaveAttribute('data-board', /_|[A-Z]/);
  await expect(page.locator('.verdict, .keyboard:not(.resting)').first()).toBeVisible({ timeout: 90_000 });
  const saying = await sayingOnBoard(page, sayings);
  if (await page.locator('.verdict').isHidden()) await solve(page, saying.text);
  return saying;
}

/**
 * A bonus round, a remember round, a practice or a check, to its last screen.
 * It resolves to the sayings that were asked about. In a check, `knows` says which they can answer.
 */
export async function workThrough(page, { learningText }, knows = () => true) {
  const asked = new Set();
  for (;;) {
    await expect(page.locator('.lesson h2')).toBeVisible();
    const seen = await page.locator('.lesson').evaluate((lesson) => ({
      words: lesson.textContent,
      isTyped: lesson.querySelector('input') !== null,
      hasTiles: lesson.querySelector('button.word-tile') !== null,
      hasChoices: lesson.querySelector('.situation:not(.right)') !== null,
    }));
    if (!seen.isTyped && !seen.hasTiles && !seen.hasChoices) {
      if (!seen.words.includes(learningText.next)) return [...asked];
      await answer(page, () => button(page, learningText.next).click());
      continue;
    }
    const saying = SAYINGS.find(({ text, meaning }) => seen.words.includes(seen.hasChoices ? text : meaning));
    asked.add(saying);
    await answer(page, () => {
      if (!knows(saying)) return button(page, learningText.dontKnow).click();
      if (seen.hasChoices) return button(page, saying.situation).click();
      return seen.isTyped ? enter(page, saying.text) : rebuild(page, saying.text, learningText);
    });
  }
}

/** Each child on a shared tablet has a go, as the page hands it on. */
export async function takeTurns(page, children, { classText }, go) {
  for (const [at, child] of children.entries()) {
    await expect(page.locator('.go-now')).toHaveText(classText.goOf(child.shortName));
    await go(child);
    const next = children[at + 1];
    if (next)
      await page
        .locator('.lesson')
        .getByRole('button', { name: classText.passTo(next.shortName) })
        .click();
  }
}

/** Three taps each, and one more for a friend. */
export async function signIn(page, children, { classText, PICTURE_NAMES }) {
  for (const [at, { shortName, pictures }] of children.entries()) {
    if (at > 0) await button(page, classText.addFriend).click();
    await button(page, shortName).click();
    for (const picture of pictures) await button(page, PICTURE_NAMES[picture]).click();
  }
  await expect(page.locator('.faces > *')).toHaveCount(children.length);
}
