import { expect } from '@playwright/test';
import { button } from './pages.ts';

/** Turns the example into a room of the child's own, through the form alone. `key` locks the way out. */
export async function buildRoom(page, { name, author, picture, thing, person, password, key }) {
  await page.getByLabel('Name of the room').fill(name);
  if (author) await page.getByLabel('Made by').fill(author);
  await page.getByLabel('What does the player see?').fill(`Clang! You see a ${thing} and ${person}.`);
  await page.getByRole('radio', { name: picture }).check();

  await button(page, 'Next: Things').click();
  await button(page, 'Remove thing 2').click();
  await button(page, 'Yes, remove it').click();
  await expect(page.getByLabel('Its hint')).toHaveCount(1);
  await page.getByLabel('Thing', { exact: true }).fill(thing);
  await page.getByLabel('Its hint').fill(`It says: "${password}" <b>&amp;</b>`);
  if (key) {
    await button(page, /^Hide something/).click();
    await page.getByLabel('They find').fill(key);
  }

  await button(page, 'Next: Someone').click();
  await page.getByLabel('Name', { exact: true }).fill(person);
  await page.getByLabel('What they say').fill(`Say the word on the ${thing}!`);

  await button(page, 'Next: Way out').click();
  await page.getByLabel('To get out, the player types').fill(`say ${password}`);
  await page.getByLabel('Other way 1').fill(`sing ${password}`);
  if (key) {
    await button(page, /^Make the way out need/).click();
    await page.getByLabel('First they need').fill(key);
  }
  await expect(page.locator('.saved')).toHaveText('Saved');
  await expect(page.locator('.verdicts')).toHaveText(
    `Your room can be escaped in ${key ? '2 steps' : '1 step'}.`,
  );
}

/** Types a command, and waits for the reply. */
export async function typeCommand(page, text) {
  const line = page.getByLabel('What do you do?');
  await line.fill(text);
  await line.press('Enter');
  await expect(page.locator('.typed').last()).toContainText(text);
}

export const ROOMS = [
  {
    name: 'Moon <Base> #1',
    picture: 'spaceship',
    thing: 'helmet',
    person: 'Robo',
    password: 'comet',
    key: 'badge',
  },
  { name: "Tiger's Temple", picture: 'jungle', thing: 'drum', person: 'Queen Zara', password: 'mango' },
  { name: 'After School', picture: 'classroom', thing: 'globe', person: 'Mr Lim', password: 'atlas' },
];
