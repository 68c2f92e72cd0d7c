import { expect, test } from '@playwright/test';
import { systemClock } from '../../server/clock.ts';
import { cleanUp, tempFile, tempFolder } from '../support/folders.ts';
import {
  button,
  expectBoard,
  expectMoney,
  guess,
  joinAs,
  linkOn,
  openPage,
  siteOf,
  solve,
  startDuel,
} from '../support/pages.ts';
import { run, startServer } from '../support/process.ts';
import { openProxy } from '../support/proxy.ts';
import { openSchool } from '../support/school.ts';

test.afterEach(cleanUp);

test('a game that could not be fetched while the server was down appears when it is back @full', async ({
  browser,
}) => {
  const school = await openSchool();
  const [, , { code }] = await school.seatPair();
  const prepare = (page) => page.route('**/screen-*.js', (route) => route.abort());
  const page = await openPage(browser, `${siteOf(school)}r/${code}`, { prepare });
  await page.getByRole('button', { name: /watch/i }).click();
  await expect(button(page, 'Try again')).toBeVisible();
  await page.unrouteAll();
  await school.restart();
  await expect(page.locator('.board')).toBeVisible();
});

test('a reload in every phase keeps seat, money and turn, and a double tap rolls once @full', async ({
  browser,
}) => {
  const school = await openSchool({ rolls: [700] });
  const aina = await openPage(browser, siteOf(school), { reducedMotion: 'no-preference' });
  await button(aina, 'Play').dblclick();
  await expect(aina.getByLabel('Keep this name')).toBeVisible();
  await aina.reload();
  await button(aina, "Let's play!").dblclick();
  await linkOn(aina);
  await aina.reload();
  const ben = await openPage(browser, await linkOn(aina));
  await joinAs(ben, 'Ben');

  await button(aina, 'W').dblclick();
  await expectMoney(ben, 1400, 0);
  await aina.reload();
  await expectMoney(aina, 1400, 0);
  expect(school.random.rolled).toBe(1);
  await aina.keyboard.press('/');
  await aina.reload();
  await guess(aina, 'z');
  await ben.reload();
  await solve(ben, 'Knowledge is power');
  await expect(aina.getByRole('heading', { name: 'You win!' })).toBeVisible();
  await button(aina, 'Play again').click();
  await expect(button(aina, 'Waiting for Ben…')).toBeVisible();
  await aina.reload();
  await expect(button(aina, 'Waiting for Ben…')).toBeVisible();
  await expectMoney(aina, 1400, 0);
});

/** Ben is in a browser behind the proxy, on a WebSocket. Aina is a plain socket, and moves first. */
async function seatBehindProxy(browser) {
  const school = await openSchool();
  const proxy = await openProxy(school);
  const { code } = await school.createRoom();
  let upgraded = null;
  const prepare = (page) => {
    upgraded = page
      .waitForEvent('websocket')
      .then((socket) => socket.waitForEvent('framesent', ({ payload }) => payload === '5'));
  };
  const aina = await school.seat(code);
  const ben = await openPage(browser, `${siteOf(proxy)}r/${code}`, { prepare });
  await joinAs(ben, 'Ben');
  await upgraded;
  await aina.sync();
  const wake = async () => {
    proxy.wake();
    await ben.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  };
  return { school, proxy, aina, ben, wake };
}

test('a tablet that slept shows the current board within 3 s @full', async ({ browser }) => {
  const { school, proxy, aina, ben, wake } = await seatBehindProxy(browser);
  proxy.sleep();
  await aina.guess('w');
  await aina.guess('z');
  school.clock.advance(3_600_000);
  await wake();
  await expect(ben.locator('.board')).toHaveAttribute('data-board', '___W_____ __ __W__.', { timeout: 3000 });
});

test('offline taps are no moves, not even one that the network delivers late @full', async ({ browser }) => {
  const { proxy, aina, ben, wake } = await seatBehindProxy(browser);
  await aina.guess('z');
  await expect(ben).toHaveTitle(/^Your turn/);

  proxy.sleep();
  await ben.keyboard.press('k');
  await expect(ben.getByText('Connection lost.')).toBeVisible();
  // Until the first tap has been given up, a second is not taken.
  await expect(ben.locator('.prompt')).toContainText('The connection dropped');
  await ben.keyboard.press('n');
  await expect(ben.locator('.prompt')).toContainText('cannot be reached');
  expect(await proxy.deliverLate()).toBeGreaterThan(0);
  await wake();
  await expect(ben.getByText('Connection lost.')).toBeHidden();
  await guess(ben, 'p');
  expect((await aina.sync()).view.revealed).toEqual(['P']);
});

test('a tablet whose clock is set back loses one tap, is told so, and plays on @full', async ({
  browser,
}) => {
  const { aina, ben } = await seatBehindProxy(browser);
  await aina.guess('z');
  await expect(ben).toHaveTitle(/^Your turn/);
  await ben.clock.setSystemTime(Date.now() - 3_600_000);

  const reconnected = ben.waitForEvent('websocket');
  await ben.keyboard.press('k');
  await expect(ben.locator('.prompt')).toContainText('took too long');
  await reconnected;
  await expect(ben.getByText('Connection lost.')).toBeHidden();
  await guess(ben, 'p');
  expect((await aina.sync()).view.revealed).toEqual(['P']);
});

test('with WebSockets blocked, a game finishes on polling', async ({ browser }) => {
  const school = await openSchool({ quotes: ['Don’t give up'] });
  const proxy = await openProxy(school, { refuseUpgrades: true });
  const [aina, ben] = await startDuel(browser, siteOf(proxy));
  await guess(aina, 'z');
  await guess(ben, 'd');
  await solve(ben, "don't give up");
  await expect(aina.getByRole('heading', { name: 'Ben wins!' })).toBeVisible();
  expect(proxy.upgrades).toBeGreaterThanOrEqual(2);
});

test('after kill -9 and a restart, both pages carry on by themselves @full', async ({ browser }) => {
  const args = ['--data', tempFolder(), '--quotes', tempFile('q.txt', 'Knowledge is power.')];
  const server = await startServer(args);
  const [aina, ben] = await startDuel(browser, siteOf(server));
  await guess(aina, 'w');
  const money = await aina.locator('.money').allTextContents();
  const mover = (await aina.title()).startsWith('Your turn') ? aina : ben;

  await server.stop('SIGKILL');
  for (const page of [aina, ben]) await expect(page.getByText('Connection lost.')).toBeVisible();
  await startServer([...args, '--port', server.port]);
  for (const page of [aina, ben]) {
    await expect(page.getByText('Connection lost.')).toBeHidden();
    await expect(page.locator('.money')).toHaveText(money);
  }
  await guess(mover, 'k');
  for (const page of [aina, ben]) await expectBoard(page, 'K__W_____ __ __W__.');
});

test('pages left open while a backup is restored go back with it, and play on @full', async ({ browser }) => {
  const school = await openSchool();
  const [aina, ben] = await startDuel(browser, siteOf(school));
  const [file, folder] = [`${tempFolder()}/backup.db`, tempFolder()];
  await run(['backup', file, '--data', school.folder]);
  await guess(aina, 'w');
  await school.stop();
  await run(['restore', file, '--data', folder]);
  await openSchool({ folder, port: school.port, clock: systemClock });
  for (const page of [aina, ben]) await expectBoard(page, '_________ __ _____.');
  await guess(aina, 'k');
  await expectBoard(ben, 'K________ __ _____.');
});

test('a home page or an ending that could not be fetched offers to try again @full', async ({ browser }) => {
  const school = await openSchool();
  const lose = (name) => ({ prepare: (page) => page.route(`**/${name}-*.js`, (route) => route.abort()) });
  await expect(button(await openPage(browser, siteOf(school), lose('home')), 'Try again')).toBeVisible();

  const [aina] = await startDuel(browser, siteOf(school), lose('ending'));
  await solve(aina, 'Knowledge is power');
  await expect(button(aina, 'Try again')).toBeVisible();
  await aina.unrouteAll();
  await button(aina, 'Try again').click();
  await expect(aina.getByRole('heading', { name: "It's a tie!" })).toBeVisible();
});
