import { copyFileSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { using } from '../../server/cli/storage.ts';
import { copyRooms } from '../../server/store/copy.ts';
import { DATABASE_FILE, openSqlite } from '../../server/store/sqlite.ts';
import { tempFolder } from '../support/folders.ts';
import { run, startServer } from '../support/process.ts';
import { openSchool } from '../support/school.ts';
import { rawQuery, withoutCollecting } from '../support/sqlite.ts';

const PAGE = 4096;

function copyOfDatabase(folder) {
  const copy = tempFolder();
  copyFileSync(join(folder, DATABASE_FILE), join(copy, DATABASE_FILE));
  return copy;
}

test('after the terminal is closed, the database file alone has every move', async () => {
  const folder = tempFolder();
  const server = await startServer(['--data', folder]);
  const [aina] = await server.seatPair();
  await aina.solve('no');
  expect((await server.stop('SIGHUP')).status).toBe(0);
  expect((await (await openSchool({ folder: copyOfDatabase(folder) })).reload(aina)).table).toEqual(
    aina.table,
  );
});

test('so it has once a running server is idle', async () => {
  const school = await openSchool();
  await school.join((await school.createRoom()).code, { name: 'Zubaidah' });
  await expect
    .poll(() => readFileSync(join(school.folder, DATABASE_FILE)).includes('Zubaidah'), {
      timeout: 20_000,
      message: 'the name to reach the main file',
    })
    .toBe(true);
});

describe('when the data folder has gone', () => {
  test('no move is acknowledged, health says so, and stopping rescues the games', async () => {
    const folder = tempFolder();
    const server = await startServer(['--data', folder]);
    const [aina] = await server.seatPair();
    await aina.solve('no');
    rmSync(folder, { recursive: true });
    expect((await fetch(`${server.url}/healthz`)).status).toBe(503);
    expect(await aina.act('give-up')).toMatchObject({ code: 'unavailable' });

    const { status, stdout } = await server.stop('SIGTERM');
    const rescued = join(folder, readdirSync(folder)[0]);
    expect([status, stdout.includes('Every game is saved'), stdout.includes(rescued)]).toEqual([
      1,
      false,
      true,
    ]);
    expect((await run(['restore', rescued, '--data', folder])).status).toBe(0);
    expect((await (await openSchool({ folder })).reload(aina)).table).toEqual(aina.table);
  });

  test('another file in its place is no better, and play goes on once it is back', async () => {
    const school = await openSchool();
    const [aina] = await school.seatPair();
    const [path, aside] = [DATABASE_FILE, 'aside'].map((name) => join(school.folder, name));
    renameSync(path, aside);
    writeFileSync(path, '');
    expect(await aina.guess('w')).toMatchObject({ code: 'unavailable' });
    renameSync(aside, path);
    expect((await aina.guess('w')).table.view.money).toEqual([1000, 0]);
    expect((await fetch(`${school.url}/healthz`)).status).toBe(200);
  });
});

describe('with one damaged page', () => {
  /** Six classes, each large enough to have pages of its own. */
  async function sixClasses() {
    const school = await openSchool();
    const codes = [];
    for (let number = 0; number < 6; number++) {
      const { code } = await school.createRoom({ kind: 'class' });
      for (let child = 0; child < 25; child++) await school.join(code, { name: `${code} ${child}` });
      codes.push(code);
    }
    await school.stop();
    return {
      codes: codes.sort(),
      folder: school.folder,
      bytes: readFileSync(join(school.folder, DATABASE_FILE)),
    };
  }

  function damaged(bytes, page, fill) {
    const folder = tempFolder();
    writeFileSync(join(folder, DATABASE_FILE), Buffer.from(bytes).fill(fill, page * PAGE, (page + 1) * PAGE));
    return folder;
  }

  test('every class that is not on it is copied whole, and the rest are named', async () => {
    const { codes, folder, bytes } = await sixClasses();
    const loadAll = (store, some) => Promise.all(some.map((code) => store.load(code)));
    const whole = await using(openSqlite(folder), (store) => loadAll(store, codes));
    // The first page says where all else is, and this one where every part is.
    const [{ rootpage }] = await rawQuery(
      folder,
      "SELECT rootpage FROM sqlite_schema WHERE name = 'room_parts'",
    );
    // Any page of a class holds one of its children's names, or the hash of one of their tokens.
    const marks = whole.map(({ parts }, at) => [
      `${codes[at]} `,
      ...parts.get('room').match(/(?<=okenHash":")[^"]+/g),
    ]);
    let losses = 0;
    for (let page = 1; page < bytes.length / PAGE; page++) {
      if (page + 1 === rootpage) continue;
      const onIt = codes.filter((_, at) =>
        marks[at].some((mark) => bytes.subarray(page * PAGE, (page + 1) * PAGE).includes(mark)),
      );
      await withoutCollecting(() =>
        using(openSqlite(damaged(bytes, page, page % 2 ? 0 : 0xff), { asFound: true }), (from) =>
          using(openSqlite(tempFolder()), async (to) => {
            const lost = (await copyRooms(from, to, 0)).damaged;
            expect(lost, `page ${page}`).toEqual(onIt);
            expect(await loadAll(to, codes)).toEqual(
              whole.map((room, at) => (lost.includes(codes[at]) ? undefined : room)),
            );
            losses += lost.length;
          }),
        ),
      );
    }
    expect(losses).toBeGreaterThanOrEqual(6);
  });

  test('backup saves the healthy classes, delete gives a sentence, and the server serves the rest', async () => {
    const { codes, bytes } = await sixClasses();
    const [hurt] = codes;
    // The page on which its roster starts.
    const folder = damaged(bytes, Math.floor(bytes.lastIndexOf(`{"code":"${hurt}"`) / PAGE), 0xff);
    const saved = await run(['backup', join(tempFolder(), 'saved.db'), '--data', folder]);
    expect(saved).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/^Saved [345] rooms/),
      stderr: expect.stringContaining(hurt),
    });
    expect(await run(['delete', hurt, '--data', folder])).toMatchObject({
      status: 2,
      stderr: `Cannot delete room ${hurt}: the database is damaged, so back it up and restore that to a new place.\n`,
    });
    const server = await startServer(['--data', folder]);
    for (const code of codes)
      expect((await fetch(`${server.url}/api/rooms/${code}`)).status).toBe(
        saved.stderr.includes(code) ? 503 : 200,
      );
  });
});
