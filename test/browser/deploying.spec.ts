import { request } from 'node:https';
import { expect, test } from '@playwright/test';
import { renderSVG } from 'uqr';
import { CLASSROOM } from '../support/chromium.ts';
import { afterTest, cleanUp, tempFile } from '../support/folders.ts';
import { isInstalled } from '../support/installed.ts';
import { findNginx, startNginx } from '../support/nginx.ts';
import { button, expectBoard, guess, joinAs, linkOn, openPage, solve } from '../support/pages.ts';
import { freePort } from '../support/ports.ts';
import { findPostgres, startPostgres } from '../support/postgres.ts';
import { startServer } from '../support/process.ts';

test.afterEach(cleanUp);

test('two nodes behind the documented nginx: TLS, a sub-path, real addresses, a dead node and a database restart @full', async ({
  browser,
}) => {
  test.skip(!isInstalled('nginx', findNginx()) || !isInstalled('PostgreSQL', findPostgres()));
  const database = await startPostgres();
  afterTest(database.stop);
  const port = await freePort();
  const site = `https://${CLASSROOM}:${port}/games/qq/`;
  const env = {
    QUOTE_QUEST_DATABASE_URL: database.url,
    QUOTE_QUEST_PUBLIC_URL: site,
    QUOTE_QUEST_TEACHER_PASSWORD: 'chalk',
    QUOTE_QUEST_TRUST_PROXY: '127.0.0.1',
    QUOTE_QUEST_QUOTES: tempFile('q.txt', 'Be kind'),
  };
  const nodes = await Promise.all(
    [1, 2].map(() => startServer(['--port', '0', '--metrics-port', '0'], { env })),
  );
  const ca = await startNginx(port, nodes);

  const addresses = [];
  const prepare = (page) => {
    for (const event of ['request', 'websocket']) page.on(event, (asked) => addresses.push(asked.url()));
  };
  const aina = await openPage(browser, site.slice(0, -1), { ignoreHTTPSErrors: true, prepare });
  await button(aina, 'Play').click();
  await joinAs(aina, 'Aina');
  const link = await linkOn(aina);
  expect(link).toBe(`${site}r/${link.slice(-6)}`);
  const qr = await aina.locator('.qr').evaluate(async ({ src }) => (await fetch(src)).text());
  expect(qr).toBe(renderSVG(link, { border: 4, ecc: 'M' }));
  const ben = await openPage(browser, link, { ignoreHTTPSErrors: true, prepare });
  await joinAs(ben, 'Ben');
  await guess(aina, 'z');

  const metricsOf = async ({ output }) => (await fetch(/http:\S+metrics/.exec(output.stdout)[0])).text();
  const busy = (await metricsOf(nodes[0])).includes('quote_quest_screens 2') ? 0 : 1;
  expect(await metricsOf(nodes[busy])).toContain('quote_quest_screens 2');
  await nodes[busy].stop('SIGKILL');
  await expect.poll(() => metricsOf(nodes[1 - busy])).toContain('quote_quest_screens 2');
  await expect(ben.getByText('Connection lost')).toBeHidden();

  await database.down();
  await solve(ben, 'Be kind');
  await expect(ben.getByText('cannot be saved just now')).toBeVisible();
  await expectBoard(aina, '__ ____');
  await aina.reload();
  await expect(aina.getByText('cannot be saved just now')).toBeVisible();
  await database.up();
  await expectBoard(aina, '__ ____');
  await ben.keyboard.press('Enter');
  for (const page of [aina, ben]) await expectBoard(page, 'BE KIND');

  expect(addresses.filter((address) => !new URL(address).pathname.startsWith('/games/qq'))).toEqual([]);
  expect(addresses.some((address) => address.startsWith('wss:'))).toBe(true);

  // Both addresses are on loopback. One that lies about itself is still known.
  const guessPassword = (localAddress, claimed) =>
    new Promise((resolve, reject) => {
      const headers = { 'content-type': 'application/json', 'x-forwarded-for': claimed };
      const to = { host: '127.0.0.1', port, servername: CLASSROOM, ca, path: '/games/qq/api/rooms' };
      request({ ...to, method: 'POST', localAddress, headers }, (reply) => resolve(reply.resume().statusCode))
        .on('error', reject)
        .end('{"kind":"class","password":"wrong"}');
    });
  for (let count = 0; count < 20; count++) await guessPassword('127.0.0.2', `192.0.2.${count}`);
  expect([
    await guessPassword('127.0.0.2', '192.0.2.99'),
    await guessPassword('127.0.0.3', '127.0.0.2'),
  ]).toEqual([429, 403]);
});
