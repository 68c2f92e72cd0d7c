import { chmodSync, existsSync, readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { visitors } from './client.ts';
import { afterTest, tempFile } from './folders.ts';
import { launch } from './process.ts';

/** Runs a launcher on loopback. In place of a browser, a script notes the link that it is given. */
export async function doubleClick(args, { env, ...options } = {}) {
  const browser = tempFile('browser', `#!/bin/sh\nprintf %s "$1" > "$0.link"\n`);
  chmodSync(browser, 0o755);
  const own = { BROWSER: browser, QUOTE_QUEST_HOST: '127.0.0.1', QUOTE_QUEST_PORT: '0' };
  const started = launch(args, { ...options, env: { ...env, ...own } });
  await started.printed(/opening in your browser/);
  expect(started.output.stderr).toBe('');
  const given = () => (existsSync(`${browser}.link`) ? readFileSync(`${browser}.link`, 'utf8') : '');
  await expect.poll(given, { message: 'the link that opens in the browser', timeout: 30_000 }).toContain('#');

  const { href, origin, hash } = new URL(given());
  const key = hash.slice(1);
  const ask = (path = '', token = key) =>
    fetch(`${origin}/api/launcher${path}`, {
      method: path ? 'POST' : 'GET',
      headers: { authorization: `Bearer ${token}` },
    });
  const server = { ...started, ...visitors(() => origin), link: href, url: origin, key, ask };
  afterTest(server.leave);
  return server;
}
