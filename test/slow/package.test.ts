import { chmodSync, cpSync, existsSync, lstatSync, readdirSync, readFileSync, renameSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { chromium, expect as expectPage } from '@playwright/test';
import { expect, test } from 'vitest';
import { LAUNCHER } from '../../packaging/launchers.ts';
import { isSharedNode } from '../../packaging/node.ts';
import { wordFile, workbook } from '../lists/workbooks.ts';
import { findChromium, LAUNCH_OPTIONS } from '../support/chromium.ts';
import { afterTest, tempFile, tempFolder } from '../support/folders.ts';
import { sh } from '../support/install.ts';
import { isInstalled } from '../support/installed.ts';
import { doubleClick } from '../support/launcher.ts';
import { button, expectBoard, guess, openPage, solve, startDuel } from '../support/pages.ts';
import { PROJECT } from '../support/process.ts';

const makePackage = (folder) => sh(PROJECT, 'npm', 'run', 'package', '--', folder);

/** Loaded into every Node that the launcher starts, to note whom it calls. */
const NOTE_CALLS = `const { Socket } = require('net');
  const { connect } = Socket.prototype;
  Socket.prototype.connect = function (...args) {
    require('fs').appendFileSync(__filename + '.log', args.flat()[0].host + '\\n');
    return connect.apply(this, args);
  };`;

test('the package runs from a stick with no Node, and her classes outlast a move and an update', async ({
  skip,
}) => {
  if (!isInstalled('Chromium', findChromium()) || !isInstalled('A self-contained Node', !isSharedNode()))
    skip();
  const made = tempFolder();
  await makePackage(made);
  const files = readdirSync(made, { recursive: true });
  expect(files.length).toBeLessThan(300);
  // What FAT cannot hold.
  expect(
    files.filter((name) => /["*:<>?\\|]/.test(name) || lstatSync(join(made, name)).isSymbolicLink()),
  ).toEqual([]);
  expect(new Set(files.map((name) => name.toLowerCase())).size).toBe(files.length);

  const notices = readFileSync(join(made, 'program/Licences.txt'), 'utf8');
  const code = ['main', 'worker']
    .map((name) => readFileSync(join(made, `program/code/${name}.js`), 'utf8'))
    .join();
  const bundled = [...code.matchAll(/^\/\/ .*node_modules\/((?:@[^/]+\/)?[^/]+)/gm)].map(([, name]) => name);
  expect(bundled).toContain('fastify');
  for (const name of new Set([...bundled, 'lit-html', '@fontsource/andika', 'Node.js']))
    expect(notices.includes(`=\n${name} `), name).toBe(true);
  expect(notices).toContain('SIL OPEN FONT LICENSE');
  expect(notices).toContain('by Marc Brysbaert and Boris New');

  const stick = join(tempFolder(), "Cikgu 陈's $tick & 100%", 'Quote Quest');
  cpSync(made, stick, { recursive: true });
  chmodSync(join(stick, 'program/node'), 0o644);
  const [calls, scratch] = [tempFile('calls.cjs', NOTE_CALLS), tempFolder()];
  const env = { PATH: '', NODE_OPTIONS: `--require ${calls}`, TMPDIR: scratch };
  const start = (folder, ...args) => doubleClick(args, { command: [join(folder, LAUNCHER.name)], env });
  const server = await start(stick, '--quotes', tempFile('q.txt', 'Be kind'));
  // Killing the script alone would leave its Node running.
  afterTest(() => server.stop('SIGTERM'));

  const browser = await chromium.launch(LAUNCH_OPTIONS);
  afterTest(() => browser.close());
  const page = await openPage(browser, server.link);
  await button(page, 'New class').click();
  await page.getByRole('textbox').fill('4 Melur');
  await button(page, 'OK').click();
  await page.getByRole('link', { name: 'My classes' }).click();
  await button(page, /4 Melur/).click();
  await expectPage(page.getByRole('heading', { level: 1 })).toHaveText('4 Melur');

  const [aina, ben] = await startDuel(browser, server.url);
  await guess(aina, 'z');
  await solve(ben, 'Be kind');
  await expectBoard(aina, 'BE KIND');
  const [{ code: classCode }] = (await (await server.ask()).json()).classes;
  const teacher = { code: classCode, ...(await (await server.ask(`/classes/${classCode}`)).json()) };
  // Each of these needs another of the reader's libraries.
  for (const [language, text, save] of [
    ['en', 'Be brave', (line) => `1. ${line}`],
    ['ms', 'Sedikit-sedikit, lama-lama menjadi bukit', (line) => wordFile([line])],
    ['zh', '温故而知新', (line) => workbook({ Sayings: [[line]] })],
  ]) {
    const list = await server.asHost(teacher, '/quotations/preview', 'POST', new Blob([save(text)]));
    expect(await list.json()).toMatchObject({ language, quotes: [{ text }] });
  }

  const second = await start(stick);
  expect([second.link, (await second.finished()).status]).toEqual([server.link, 0]);
  await page.goto(second.link.replace('#', '?lang=ms#'));
  await button(page, 'Hentikan Quote Quest').click();
  await button(page, 'Ya, hentikan').click();
  await expectPage(page.getByRole('heading')).toHaveText('Jumpa lagi, cikgu!');
  expect((await server.finished()).status).toBe(0);
  expect(readdirSync(scratch)).toEqual([]);
  // The second launcher asked the first, and that was all.
  expect(readFileSync(`${calls}.log`, 'utf8')).toBe('127.0.0.1\n');

  const nextTerm = join(tempFolder(), 'F');
  renameSync(stick, nextTerm);
  await makePackage(nextTerm);
  const updated = await start(nextTerm);
  expect(await (await updated.ask()).json()).toMatchObject({
    folder: join(nextTerm, 'My classes'),
    classes: [{ name: '4 Melur' }],
  });
  expect((await updated.asHost(teacher, '/register')).status).toBe(200);
});

test.skipIf(isSharedNode())('it is not made in a folder that holds other things', async () => {
  const own = tempFile('program', 'Sports day');
  await expect(makePackage(dirname(own))).rejects.toThrow('holds other things');
  expect(existsSync(own)).toBe(true);
});
