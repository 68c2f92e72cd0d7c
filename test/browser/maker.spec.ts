import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { buildRoom, ROOMS, typeCommand } from '../support/building.ts';
import { cleanUp, tempFile } from '../support/folders.ts';
import {
  button,
  chooseRound,
  expectAccessible,
  hostClass,
  joinAs,
  linkOn,
  openPage,
  siteOf,
} from '../support/pages.ts';
import { run } from '../support/process.ts';
import { openSchool } from '../support/school.ts';
import { ATTIC } from '../support/story.ts';

test.afterEach(cleanUp);

test('three children build rooms, the teacher approves them, and a fourth plays them as one dungeon @full', async ({
  browser,
}) => {
  const teacher = await openPage(browser, siteOf(await openSchool()));
  await hostClass(teacher);
  const link = await linkOn(teacher);
  const children = [];
  for (const name of ['Aina', 'Ben', 'Chen', 'Devi']) {
    children.push(await openPage(browser, link));
    await joinAs(children.at(-1), name);
  }
  await expect(teacher.getByText('4 children joined')).toBeVisible();
  await chooseRound(teacher, /^Build a room/);

  for (const [at, room] of ROOMS.entries()) {
    await buildRoom(children[at], room);
    await button(children[at], 'Hand it in').click();
    await expect(children[at].getByText('Handed in!')).toBeVisible();
  }

  await button(teacher, /^Moon <Base> #1/).click();
  await button(teacher, 'Try it').click();
  await typeCommand(teacher, 'look at helmet');
  await button(teacher, 'Back to reading').click();
  for (const { name } of ROOMS) {
    await expect(teacher.getByRole('heading', { name })).toBeVisible();
    await button(teacher, 'Approve').click();
  }
  await button(teacher, 'Move After School earlier').click();
  await button(teacher, 'Play these 3 rooms').click();

  const devi = children[3];
  await expect(devi.locator('.parchment')).toContainText('Moon <Base> #1 by Aina');
  await expect(devi.locator('.parchment .map text')).toHaveText(['x', '2', '3']);
  await button(devi, 'examine helmet').click();
  await expect(devi.getByText('It says: "comet" <b>&amp;</b>')).toBeVisible();
  await typeCommand(devi, 'sing comet');
  await expect(devi.locator('.parchment')).toContainText('After School by Chen');
  await expect(devi.locator('.parchment .map text')).toHaveText(['1', 'x', '3']);
  await typeCommand(devi, 'atlas');
  await typeCommand(devi, 'say mango');
  await expect(devi.getByRole('heading', { name: 'You escaped!' })).toBeVisible();
  await expect(devi.locator('.credits li')).toHaveText([
    'Moon <Base> #1 by Aina',
    'After School by Chen',
    "Tiger's Temple by Ben",
  ]);
});

test('a room built at home survives a reload and a restart, and a friend plays its link @full', async ({
  browser,
}) => {
  const school = await openSchool();
  const aina = await openPage(browser, siteOf(school));
  await aina.getByRole('link', { name: 'Start building' }).click();
  await buildRoom(aina, { ...ROOMS[0], author: 'Aina' });
  await aina.getByLabel('First they need').fill('key');
  await expect(aina.locator('.verdicts')).toContainText('Nobody can ever find the key.');
  await expectAccessible(aina);
  await button(aina, 'Get a link').click();
  await expect(aina.getByText('Do the jobs marked "To do" first.')).toBeVisible();

  // Typed while the server is down, and then reloaded before it could be saved.
  await school.stop();
  await aina.getByLabel('They find').fill('key');
  await expect(aina.locator('.maker-news .alarm')).toBeVisible();
  await aina.route('**/drafts/**', (route) => route.abort());
  await school.start();
  await aina.reload();
  await aina.unrouteAll();
  await expect(aina.locator('.verdicts')).toHaveText('Your room can be escaped in 2 steps.');

  await button(aina, 'Try my room').click();
  await typeCommand(aina, 'x helmet');
  await button(aina, 'Back to building').click();
  await button(aina, 'Get a link').click();
  const ben = await openPage(browser, await linkOn(aina));
  await expect(ben.getByText('by Aina. Can you escape?')).toBeVisible();
  await expectAccessible(ben);
  await joinAs(ben);
  for (const command of ['x helmet', 'say comet']) await typeCommand(ben, command);
  await expect(aina.getByText('1 friend has escaped.')).toBeVisible();

  await aina.goto(`${siteOf(school)}make`);
  await aina.getByRole('link', { name: ROOMS[0].name }).click();
  const downloading = aina.waitForEvent('download');
  await button(aina, 'Download').click();
  const file = await (await downloading).path();
  expect((await run(['play', file], { input: 'x helmet\nsay comet\n' })).status).toBe(0);

  const open = async (text) => {
    await aina.getByLabel('Open a file').setInputFiles(tempFile('room.yaml', text));
    await button(aina, 'Yes, do it').click();
  };
  await open(ATTIC);
  await expect(aina.getByText('This file uses more than the form can show')).toBeVisible();
  await open(readFileSync(file));
  await expect(aina.getByLabel('Name of the room')).toHaveValue(ROOMS[0].name);
});

test('two tabs of one room each keep what was typed in them, even if one is closed offline @full', async ({
  browser,
}) => {
  const first = await openPage(browser, `${siteOf(await openSchool())}make`);
  await expect(first.locator('.saved')).toHaveText('Saved');
  const [address, context] = [first.url(), first.context()];
  const second = await context.newPage();
  await second.goto(address);
  await expect(second.locator('.saved')).toHaveText('Saved');

  await first.route('**/drafts/**', (route) => route.abort());
  await second.getByLabel('What does the player see?').fill('A newer description.');
  await expect(second.locator('.saved')).toHaveText('Saved');
  await first.getByLabel('Name of the room').fill('Typed offline');
  await first.close();

  await (await context.newPage()).goto(address);
  await expect(second.getByLabel('Name of the room')).toHaveValue('Typed offline');
  await expect(second.getByLabel('What does the player see?')).toHaveValue('A newer description.');
});
