import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';
import { describe, expect, test, vi } from 'vitest';
import { using } from '../../server/cli/storage.ts';
import { DATABASE_FILE, openSqlite } from '../../server/store/sqlite.ts';
import { seeded } from '../support/chance.ts';
import { afterTest, tempFolder } from '../support/folders.ts';
import { run, startServer } from '../support/process.ts';
import { commit, storeSuite } from '../support/store-suite.ts';

const entriesIn = (folder) =>
  new Database(join(folder, DATABASE_FILE)).prepare('SELECT entry FROM journal').all().length;

describe.each([true, false])('SQLite, with a journal: %s', (sole) =>
  storeSuite(async () => {
    const folder = tempFolder();
    async function query(text) {
      const statement = new Database(join(folder, DATABASE_FILE)).prepare(text);
      return statement.reader ? statement.all() : statement.run();
    }
    return { open: (opening) => openSqlite(folder, { sole, ...opening }), query };
  }),
);

test('a boolean, which would abort libsql, is rejected', async () => {
  const store = await openSqlite(tempFolder());
  afterTest(() => store.close());
  await expect(store.commit(commit('A', 0, { odd: true }))).rejects.toThrow('boolean');
});

test("another process sees the server's journal, and neither replaying it nor deleting from it confuses the server", async () => {
  const folder = tempFolder();
  const server = await openSqlite(folder, { sole: true });
  const elsewhere = (work) => using(openSqlite(folder), work);
  for (const code of ['A', 'B']) {
    await server.commit(commit(code, 0, { first: '0', gone: '0' }));
    await server.commit(commit(code, 1, { first: '李 🙂', gone: null, second: `secret of ${code}` }));
  }
  expect(await elsewhere((store) => store.load('A'))).toEqual(await server.load('A'));
  await server.commit(commit('A', 2, { second: '2' }));
  await elsewhere((store) => store.remove('B'));
  expect([await server.versionOf('B'), await server.load('B')]).toEqual([0, undefined]);
  expect(
    readdirSync(folder)
      .map((name) => readFileSync(join(folder, name), 'latin1'))
      .join(),
  ).not.toContain('secret of B');

  await server.commit(commit('A', 3, { third: '3' }));
  await server.close();
  const { version, parts } = await elsewhere((store) => store.load('A'));
  expect([version, Object.fromEntries(parts)]).toEqual([4, { first: '李 🙂', second: '2', third: '3' }]);
  expect(await elsewhere((store) => store.versionOf('B'))).toBe(0);
});

test('the journal is filed and trimmed room by room, and a crash at any point loses nothing', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'performance'] });
  afterTest(() => vi.useRealTimers());
  const folder = tempFolder();
  const server = await openSqlite(folder, { sole: true });
  afterTest(() => server.close());
  const [random, versions] = [seeded(), { A: 0, B: 0, C: 0 }];

  for (let step = 0; step < 60; step++) {
    const code = random.pick(['A', 'A', 'B', 'C']);
    await server.commit(
      commit(code, versions[code]++, { kept: 'x', [`part ${step % 4}`]: step % 3 ? `${step}` : null }),
    );
    vi.advanceTimersByTime(random.pick([100, 1000, 3000]));
    const crashed = tempFolder();
    cpSync(folder, crashed, { recursive: true });
    await using(openSqlite(crashed), async (found) => {
      for (const one of Object.keys(versions)) expect(await found.load(one)).toEqual(await server.load(one));
      expect(await found.versionOf(code)).toBe(versions[code]);
    });
  }
  expect(entriesIn(folder)).toBeGreaterThan(0);
  vi.advanceTimersByTime(11_000);
  expect(entriesIn(folder)).toBe(0);
});

test('the journal of a busy spell is erased a little at a time, to the last entry', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'performance'] });
  afterTest(() => vi.useRealTimers());
  const folder = tempFolder();
  const server = await openSqlite(folder, { sole: true });
  afterTest(() => server.close());
  for (let version = 0; version <= 20; version++)
    await server.commit(commit('A', version, { a: 'x'.repeat(40_000) }));
  vi.advanceTimersByTime(10_050);
  expect(entriesIn(folder)).toBeGreaterThan(10);
  expect(entriesIn(folder)).toBeLessThan(20);
  vi.advanceTimersByTime(1000);
  expect([entriesIn(folder), await server.versionOf('A')]).toEqual([0, 21]);
});

test('closing finishes the commits in hand, and a late one is rejected', async () => {
  const folder = tempFolder();
  const store = await openSqlite(folder, { sole: true });
  const inHand = store.commit(commit('A', 0, { a: '1' }));
  await store.close();
  await expect(store.commit(commit('B', 0, { b: '1' }))).rejects.toThrow('closed');
  expect(await inHand).toBe('stored');
});

test('a second server on the same folder is refused in a sentence, and the first carries on', async () => {
  const args = ['--port', '0', '--data', tempFolder()];
  const first = await startServer(args);
  const second = await run(['--host', '127.0.0.1', ...args]);
  expect(second).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^[^\n]*another Quote Quest server is using it[^\n]*\n$/),
  });
  expect((await first.createRoom()).status).toBe(201);
});
