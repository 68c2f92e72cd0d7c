import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import { expect, test } from 'vitest';
import { findChromium, LAUNCH_OPTIONS, NO_BROWSER } from '../support/chromium.ts';
import { afterTest, tempFile, tempFolder } from '../support/folders.ts';
import { sh, tarball } from '../support/install.ts';
import { expectBoard, guess, siteOf, solve, startDuel } from '../support/pages.ts';
import { PROJECT, run, startServer } from '../support/process.ts';
import { ATTIC } from '../support/story.ts';

/** A repository of the files as they are now, committed or not. */
async function gitUrl() {
  const folder = tempFolder();
  const { stdout } = await sh(PROJECT, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  for (const file of stdout.split('\0').filter(Boolean)) cpSync(join(PROJECT, file), join(folder, file));
  await sh(folder, 'git', 'init');
  await sh(folder, 'git', 'add', '.');
  await sh(
    folder,
    'git',
    '-c',
    'user.name=Test',
    '-c',
    'user.email=test@example.com',
    'commit',
    '-m',
    'Copy',
  );
  return `git+${pathToFileURL(folder)}`;
}

test.for([
  ['a tarball, into a project', tarball, false],
  ['a git URL, globally', gitUrl, true],
])('installed from %s, it serves a playable game', async ([, source, globally], { skip }) => {
  const home = tempFolder();
  writeFileSync(join(home, 'package.json'), '{}');
  const where = globally ? ['--global', '--prefix', home] : [];
  const { stderr } = await sh(home, 'npm', 'install', '--prefer-offline', ...where, await source());
  expect(stderr).not.toContain('EBADENGINE');

  const command = [join(home, globally ? 'bin' : 'node_modules/.bin', 'quote-quest')];
  const args = ['--port', '0', '--data', tempFolder(), '--quotes', tempFile('q.txt', 'Be kind')];
  const server = await startServer(args, { command });

  const { code, hostToken } = await server.createRoom({ kind: 'class' });
  const preview = await server.asHost(
    { code, token: hostToken },
    '/quotations/preview',
    'POST',
    new Blob(['1. Be brave']),
  );
  expect(await preview.json()).toMatchObject({ quotes: [{ text: 'Be brave' }] });

  if (!globally) {
    const program = `import { escapeRoom } from 'quote-quest';
      const lines = ['x trunk', 'ring bell'];
      console.log(await escapeRoom(${JSON.stringify(ATTIC)}, { read: async () => lines.shift() ?? null, write() {} }));`;
    expect((await sh(home, process.execPath, '--input-type=module', '--eval', program)).stdout).toBe(
      'true\n',
    );
  }
  expect((await run(['check', 'dungeon'], { command })).status).toBe(0);

  if (!findChromium() && !process.env.CI) skip(NO_BROWSER);
  const browser = await chromium.launch(LAUNCH_OPTIONS);
  afterTest(() => browser.close());
  const [aina, ben] = await startDuel(browser, siteOf(server));
  await guess(aina, 'z');
  await solve(ben, 'Be kind');
  await expectBoard(aina, 'BE KIND');
  expect(
    await aina.evaluate(() => document.fonts.load('700 1em Andika').then(({ length }) => length)),
  ).toBeGreaterThan(0);
});
