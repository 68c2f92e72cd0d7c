import { copyFileSync, existsSync, readdirSync, readFileSync, readlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { using } from '../../server/cli/storage.ts';
import { DATABASE_FILE, openBackup, openSqlite } from '../../server/store/sqlite.ts';
import { configure, SqliteFile } from '../../server/store/sqlite-file.ts';
import { afterTest, tempFolder } from '../support/folders.ts';
import { PROJECT, run, startServer } from '../support/process.ts';
import { rawQuery } from '../support/sqlite.ts';
import { commit, storeSuite } from '../support/store-suite.ts';

describe('SQLite', () =>
  storeSuite(async () => {
    const folder = tempFolder();
    const query = (text) => rawQuery(folder, text);
    return { open: (opening) => openSqlite(folder, { sole: true, ...opening }), query };
  }));

test('a boolean, which would abort libsql, is rejected', async () => {
  const store = await openSqlite(tempFolder());
  afterTest(() => store.close());
  await expect(store.commit(commit('A', 0, { odd: true }))).rejects.toThrow('boolean');
});

test('a busy store checkpoints every few commits, and no commit waits for that', async () => {
  const folder = tempFolder();
  const store = await openSqlite(folder);
  afterTest(() => store.close());
  const mainFile = () => readFileSync(join(folder, DATABASE_FILE), 'latin1');
  for (let version = 0; version < 64; version++)
    await store.commit(commit('A', version, { part: `move ${version + 1}` }));
  expect(mainFile()).not.toContain('move 64');
  await nextTurn();
  expect(mainFile()).toContain('move 64');
});

test('another process sees what the server has stored, and can delete a room without confusing it', async () => {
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

test('the commits that a crashed format 2 server left in its journal are applied, once', async () => {
  const folder = tempFolder();
  copyFileSync(join(PROJECT, 'test/fixtures/format-2-journal.db'), join(folder, DATABASE_FILE));
  expect(await rawQuery(folder, 'SELECT code, version FROM rooms')).toEqual([
    { code: 'A', version: 1 },
    { code: 'B', version: 2 },
  ]);
  for (const asFound of [true, false]) {
    const rooms = await using(openSqlite(folder, { asFound }), (store) =>
      Promise.all([store.load('A'), store.load('B')]),
    );
    expect(rooms.map(({ version, parts }) => [version, Object.fromEntries(parts)])).toEqual([
      [3, { first: '李 🙂', second: '2' }],
      [3, { first: '2', second: '1' }],
    ]);
  }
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

test.runIf(process.platform === 'linux')(
  'no file stays open, which Windows could not rename or delete',
  async () => {
    const folder = tempFolder();
    const held = () =>
      readdirSync('/proc/self/fd')
        .map((fd) => `/proc/self/fd/${fd}`)
        .filter((link) => existsSync(link) && readlinkSync(link).startsWith(folder));
    for (const open of [
      () => openSqlite(folder, { sole: true }),
      () => openBackup(join(folder, 'copy.db')),
    ]) {
      const store = await open();
      await store.commit(commit('A', 0, { a: '1' }));
      await store.load('A');
      expect(held()).not.toEqual([]);
      await store.close();
      expect(held()).toEqual([]);
    }
    await rawQuery(folder, "INSERT INTO kysely_migration VALUES ('999-future', '2099-01-01')");
    await expect(openSqlite(folder, { sole: true })).rejects.toThrow('newer version');
    expect(held()).toEqual([]);
    writeFileSync(join(folder, 'copy.db'), 'Not a database');
    await expect(openBackup(join(folder, 'copy.db'))).rejects.toThrow('not a database');
    expect(held()).toEqual([]);
  },
);

test('a commit waits for the disk itself, on macOS too', async () => {
  const file = new SqliteFile(join(tempFolder(), DATABASE_FILE));
  afterTest(() => file.close());
  configure(file, 'WAL');
  expect(['synchronous', 'fullfsync'].flatMap((name) => file.prepare(`PRAGMA ${name}`).all([]))).toEqual([
    { synchronous: 2 },
    { fullfsync: 1 },
  ]);
});
