import { join } from 'node:path';
import Database from 'libsql';
import { describe, expect, test } from 'vitest';
import { DATABASE_FILE, openSqlite } from '../../server/store/sqlite.ts';
import { afterTest, tempFolder } from '../support/folders.ts';
import { run, startServer } from '../support/process.ts';
import { commit, storeSuite } from '../support/store-suite.ts';

describe('SQLite', () =>
  storeSuite(async () => {
    const folder = tempFolder();
    const query = (text) => new Database(join(folder, DATABASE_FILE)).exec(text);
    return { open: () => openSqlite(folder, { sole: true }), query };
  }));

test('a boolean, which would abort libsql, is rejected', async () => {
  const store = await openSqlite(tempFolder());
  afterTest(() => store.close());
  await expect(store.commit(commit('A', 0, { odd: true }))).rejects.toThrow('boolean');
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
