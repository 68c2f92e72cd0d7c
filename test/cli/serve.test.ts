import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { afterTest, tempFile, tempFolder } from '../support/folders.ts';
import { FROM_SOURCE, PROJECT, run, startServer } from '../support/process.ts';

/** Resolves once the port is taken, by this test or by whatever had it already. */
async function occupy(port) {
  const holder = createServer().listen(port, '127.0.0.1');
  afterTest(() => holder.close());
  await once(holder, 'listening').catch(() => {});
  return holder.address()?.port ?? port;
}

function expectOneSentence({ status, stderr }, words) {
  expect(stderr).toContain(words);
  expect(stderr.trim().split('\n')).toHaveLength(1);
  expect(status).toBe(2);
}

test.each([
  [['--prot', '1'], "unknown option '--prot'"],
  [['--port', 'eighty'], 'The port must be a whole number'],
  [['--public-url', 'school.example'], 'The public URL must look like'],
  [['--frame-ancestors', 'portal.example'], 'A site that may frame the game must look like'],
  [['--quotes', 'missing.txt'], 'Cannot read missing.txt: there is no such file.'],
  [['--quotes', '.'], 'it is not a file'],
  [['sevre'], 'There is no command "sevre"'],
  [['quotes', 'missing.txt'], 'Cannot read missing.txt'],
])('%j gets one plain sentence', async (args, words) => {
  expectOneSentence(
    await run(args, { env: { QUOTE_QUEST_HOST: '127.0.0.1', QUOTE_QUEST_DATA: tempFolder() } }),
    words,
  );
});

test('so does a chosen port that is in use', async () => {
  const port = await occupy(0);
  expectOneSentence(
    await run(['--host', '127.0.0.1', '--port', `${port}`, '--data', tempFolder()]),
    `Port ${port} is already in use`,
  );
});

test('so does a data folder that holds something else', async () => {
  const folder = dirname(tempFile('quote-quest.db', 'Not a database, only some words in a file.'.repeat(9)));
  expectOneSentence(await run(['--host', '127.0.0.1', '--data', folder]), `Cannot keep games in ${folder}`);
});

test('a busy default port moves to the next', async () => {
  await occupy(3000);
  const server = await startServer(['--data', tempFolder()], {
    env: { QUOTE_QUEST_PORT: undefined },
    command: FROM_SOURCE,
  });
  expect(Number(server.port)).toBeGreaterThan(3000);
  expect(Number(server.port)).toBeLessThan(3100);
  expect((await fetch(`${server.url}/healthz`)).status).toBe(200);
});

test.each(['SIGINT', 'SIGTERM', 'SIGHUP'])(
  'it plays ./quotes.txt, takes settings from the environment, and stops cleanly on %s',
  async (signal) => {
    const data = tempFolder();
    const cwd = dirname(tempFile('quotes.txt', 'Be kind\n'));
    const server = await startServer([], { cwd, env: { QUOTE_QUEST_DATA: data, QUOTE_QUEST_PORT: '0' } });
    expect(server.output.stdout).toContain(data);
    const [aina] = await server.seatPair({ transports: ['polling'] });
    expect(aina.view.board).toBe('__ ____');
    expect(await server.stop(signal)).toMatchObject({
      status: 0,
      stderr: '',
      stdout: expect.stringContaining('has stopped'),
    });
  },
);

test('Node and V8 know every flag that "npm start" gives them', async () => {
  const { scripts } = JSON.parse(readFileSync(`${PROJECT}package.json`, 'utf8'));
  const command = [process.execPath, ...scripts.start.split(' ').slice(1)];
  const server = await startServer(['--data', tempFolder()], { command, cwd: PROJECT });
  expect((await server.stop('SIGTERM')).stderr).toBe('');
});
