import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { buildRoom, ROOMS, typeCommand } from '../support/building.ts';
import { cleanUp, tempFolder } from '../support/folders.ts';
import { sh, tarball } from '../support/install.ts';
import {
  button,
  chooseRound,
  hostClass,
  joinAs,
  linkOn,
  openPage,
  openTab,
  rebuild,
  SIZES,
  siteOf,
  solve,
} from '../support/pages.ts';
import { startServer } from '../support/process.ts';
import { draftsOf, roomWith } from '../support/rooms.ts';

test.afterEach(cleanUp);

// Their boards differ in length, which is how a player here knows the answer.
const SAYINGS = ['Be kind', 'Try again', 'Look and listen', 'Practice makes progress'];
const answerTo = (board) => SAYINGS.find(({ length }) => length === board.length);

/** Whoever has the first turn at each table solves. Resolves when every table is over. */
async function playRound(pages, others, number) {
  const byPage = pages.map(async (page) => {
    await expect(page.locator('.board')).toHaveAttribute('data-board', /_|[A-Z]/);
    await expect(page.locator('.verdict, .keyboard:not(.resting)').first()).toBeVisible({ timeout: 90_000 });
    const answer = answerTo(await page.locator('.board').getAttribute('data-board'));
    if (await page.locator('.verdict').isHidden()) await solve(page, answer);
    await button(page, 'Bonus round!').click();
    await rebuild(page, answer);
    await expect(page.getByText('Learning it')).toBeVisible();
  });
  const bySocket = others.map(async (child) => {
    await child.until(({ room }) => room.class.round?.number === number);
    await child.sync();
    if (child.table.seat === 0) await child.solve(answerTo(child.view.board));
  });
  await Promise.all([...byPage, ...bySocket]);
}

test('one whole lesson, on a package installed outside the checkout @full', async ({ browser }) => {
  test.setTimeout(600_000);
  const home = tempFolder();
  await sh(home, 'npm', 'install', '--prefer-offline', '--global', '--prefix', home, await tarball());
  const start = (port) =>
    startServer(['--port', port, '--data', join(home, 'data')], { command: [join(home, 'bin/quote-quest')] });
  const server = await start('0');

  const teacher = await openPage(browser, siteOf(server));
  await hostClass(teacher);
  const link = await linkOn(teacher);

  await test.step('paste a list', async () => {
    await openTab(teacher, 'Quotations');
    await teacher
      .getByLabel('Paste your quotations')
      .fill(SAYINGS.map((text) => `“${text}” — Class 4`).join('\n'));
    await button(teacher, 'Preview').click();
    await button(teacher, 'Play these 4').click();
    await expect(teacher.getByText('This class plays your 4 quotations.')).toBeVisible();
    await button(teacher, 'Lesson').click();
  });

  const pages = [await openPage(browser, link), await openPage(browser, link, { viewport: SIZES.tablet })];
  await joinAs(pages[0], 'Aina');
  await joinAs(pages[1], 'Ben');
  const others = await Promise.all(Array.from({ length: 29 }, () => server.seat(link.slice(-6))));
  await expect(teacher.getByText('31 children joined')).toBeVisible();

  await test.step('a round, with its bonus round', async () => {
    await chooseRound(teacher, /^Quote Quest/);
    await playRound(pages, others, 1);
    await expect(teacher.getByText('16 of 16 finished · 2 through the bonus round')).toBeVisible();
  });

  await test.step('a second round, through a pause, a lost tablet and a restart', async () => {
    await chooseRound(teacher, /^Quote Quest/);
    await button(teacher, 'Pause all').click();
    await expect(pages[0].getByText('Eyes on your teacher')).toBeVisible();

    await pages[1].close();
    await button(teacher, 'Children').click();
    await button(teacher, 'Card and support: Ben').click();
    await button(teacher, 'Move device').click();
    await button(teacher, 'Yes, get a seat code').click();
    pages[1] = await openPage(browser, link, { viewport: SIZES.tablet });
    await button(pages[1], 'I have a card or a code').click();
    await pages[1].getByLabel('The code on your card').fill(await teacher.locator('.seat-code').innerText());
    await button(pages[1], 'Sign in').click();
    await expect(pages[1].getByText('Eyes on your teacher')).toBeVisible();

    const back = others.map(({ socket }) => new Promise((resolve) => socket.once('connect', resolve)));
    await server.stop('SIGKILL');
    await expect(teacher.getByText('Connection lost')).toBeVisible();
    await start(server.port);
    await Promise.all(back);
    await expect(teacher.getByText('Connection lost')).toBeHidden();
    await button(teacher, 'Lesson').click();
    await button(teacher, 'Resume').click();
    for (const page of pages) await expect(page.getByText('Eyes on your teacher')).toBeHidden();
    await playRound(pages, others, 2);
    await expect(teacher.getByText('16 of 16 finished · 2 through the bonus round')).toBeVisible();
  });

  const [aina, ben] = pages;
  await test.step('an escape room', async () => {
    await chooseRound(teacher, /Bakery/);
    for (const typed of [
      'look at the cak',
      'folow the paw prints',
      'look in teapot',
      'talk to the mouse',
      'I forgive you',
    ])
      await typeCommand(aina, typed);
    const [, word] = /have the word (\w+)/.exec(await aina.locator('.transcript').innerText());
    await typeCommand(aina, word);
    await expect(teacher.getByText('1 of 31 finished')).toBeVisible();
    await button(teacher, 'End round').click();
    await button(teacher, 'Yes, end the round').click();
  });

  await test.step('build and stitch', async () => {
    await chooseRound(teacher, /^Build a room/);
    for (const [at, page] of pages.entries()) {
      await buildRoom(page, ROOMS[at + 1]);
      await button(page, 'Hand it in').click();
    }
    await draftsOf(server, others[0]).save(roomWith('plum'));
    await others[0].act('hand-in', { revision: 1 });
    await button(teacher, /^Tiger's Temple/).click();
    for (const name of ["Tiger's Temple", 'After School', 'The 4-letter Den']) {
      await expect(teacher.getByRole('heading', { name })).toBeVisible();
      await button(teacher, 'Approve').click();
    }
    await button(teacher, 'Play these 3 rooms').click();
    for (const word of ['mango', 'atlas', 'plum']) await typeCommand(ben, `say ${word}`);
    await expect(ben.getByRole('heading', { name: 'You escaped!' })).toBeVisible();
  });

  await test.step('print the report', async () => {
    await button(teacher, 'Report').click();
    await teacher.emulateMedia({ media: 'print' });
    const rows = teacher.getByRole('region', { name: 'Games' }).getByRole('row');
    await expect(rows).toHaveCount(32);
    // Games, wins, money, quotations met, escapes and hints.
    for (const name of ['Aina', 'Ben']) {
      const states = teacher
        .locator('.state-grid tbody tr')
        .filter({ has: teacher.getByText(name, { exact: true }) });
      await expect(states.getByRole('img', { name: 'Learning' })).toHaveCount(2);
      await expect(
        rows.filter({ has: teacher.getByRole('rowheader', { name, exact: true }) }).getByRole('cell'),
      ).toHaveText(['2', '0', 'RM0', name === 'Aina' ? '3' : '2', '1', '0']);
    }
    await expect(teacher.getByRole('button')).toHaveCount(0);
  });
});
