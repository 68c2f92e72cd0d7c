import { expect, test } from 'vitest';
import { using } from '../../server/cli/storage.ts';
import { afterTest } from './folders.ts';

export const commit = (code, from, parts, more = {}) => ({
  code,
  kind: 'duel',
  from,
  to: from + 1,
  at: 0,
  parts: new Map(Object.entries(parts)),
  ...more,
});

/** What every store must do. `newDatabase` resolves to a function that opens an empty one, and raw SQL on it. */
export function storeSuite(newDatabase) {
  async function open() {
    const store = await (await newDatabase()).open();
    afterTest(() => store.close());
    return store;
  }

  test('gives back exactly what was stored', async () => {
    const store = await open();
    const parts = {
      'a "b" {c},\\': `{"text":"李 🙂 \\u0000 ' \u007f"}`,
      NULL: 'NULL',
      big: 'x'.repeat(2_000_000),
    };
    await store.commit(commit('A', 0, parts, { at: 1_800_000_000_000, to: 7 }));
    expect(await store.load('A')).toEqual({
      kind: 'duel',
      version: 7,

      parts: new Map(Object.entries(parts)),
    });
    expect([await store.versionOf('A'), await store.versionOf('B'), await store.load('B')]).toEqual([
      7,
      0,
      undefined,
    ]);
  });

  test('fails only the room that is in conflict', async () => {
    const store = await open();
    await Promise.all(['A', 'C'].map((code) => store.commit(commit(code, 0, { kept: '1', dropped: '2' }))));
    const batch = [
      commit('A', 1, { dropped: null }),
      commit('A', 1, { kept: 'late' }),
      commit('A', 0, { kept: 'anew' }),
      commit('B', 0, { x: '3' }),
      commit('C', 5, { kept: null, dropped: 'ahead' }),
      commit('D', 1, { x: 'deleted meanwhile' }),
    ];
    const outcomes = await Promise.all(batch.map((one) => store.commit(one)));
    expect(outcomes).toEqual(['stored', 'conflict', 'conflict', 'stored', 'conflict', 'conflict']);
    expect((await store.load('A')).parts).toEqual(new Map([['kept', '1']]));
    expect((await store.load('C')).parts).toEqual(new Map(Object.entries({ kept: '1', dropped: '2' })));
    expect(await store.load('D')).toBeUndefined();
  });

  test('leaves out the parts that a reader already has', async () => {
    const store = await open();
    await store.commit(commit('A', 0, { same: '1', changed: '1', gone: '1' }));
    await store.commit(commit('A', 1, { changed: '2', gone: null, added: '2' }));
    expect(Object.fromEntries((await store.load('A', 1)).parts)).toEqual({
      same: null,
      changed: '2',
      added: '2',
    });
  });

  test('lists, weighs and removes many rooms', async () => {
    const store = await open();
    const codes = Array.from({ length: 450 }, (_, at) => `R${1000 + at}`);
    await Promise.all(
      codes.map((code, at) =>
        store.commit(commit(code, 0, { a: 'é' }, { at, kind: at % 2 ? 'maker' : 'class' })),
      ),
    );
    expect(await store.codesAfter('R1447')).toEqual(['R1448', 'R1449']);
    expect([await store.bytesUsed('maker'), await store.bytesUsed('solo')]).toEqual([450, 0]);
    expect(await store.bytesUsed()).toBeGreaterThanOrEqual(900);
    for (const day of [7, 900, 7]) await store.countDay(day);
    expect(await store.removeIdle(['maker', 'solo'], 2, 440)).toBe(0);
    expect(await store.removeIdle(['maker', 'solo'], 1, 440)).toBe(220);
    await store.remove('R1441');
    expect([await store.bytesUsed('maker'), await store.bytesUsed('class')]).toEqual([8, 450]);
  });

  test('stores none of a commit that fails, and lives on', async () => {
    const store = await open();
    await expect(store.commit(commit('A', 0, { fine: '1' }, { at: true }))).rejects.toThrow();
    expect(await store.commit(commit('A', 0, { fine: '1' }))).toBe('stored');
  });

  test('refuses data from a newer version', async () => {
    const database = await newDatabase();
    await (await database.open()).close();
    await database.query("INSERT INTO kysely_migration VALUES ('999-future', '2099-01-01')");
    for (const asFound of [false, true])
      await expect(database.open({ asFound })).rejects.toThrow('newer version');
  });

  test('opened as found, it makes no tables, and reads an older database without migrating it', async () => {
    const database = await newDatabase();
    await expect(database.open({ asFound: true })).rejects.toThrow('no games are kept there');
    await expect(database.query('SELECT * FROM rooms')).rejects.toThrow('rooms');
    await using(database.open(), (store) => store.commit(commit('A', 0, { a: '1' })));
    await database.query("DELETE FROM kysely_migration WHERE name <> '001-rooms'");
    expect(await using(database.open({ asFound: true }), (store) => store.versionOf('A'))).toBe(1);
    expect(await database.query('SELECT name FROM kysely_migration')).toEqual([{ name: '001-rooms' }]);
  });
}
