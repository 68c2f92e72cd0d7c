import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { pino } from 'pino';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { openPostgres } from '../../server/store/postgres.ts';
import { DATABASE_FILE, openSqlite } from '../../server/store/sqlite.ts';
import { AWAY_AFTER_MS } from '../../shared/limits.ts';
import { manualClock } from '../support/chance.ts';
import { afterTest, tempFolder } from '../support/folders.ts';
import { isInstalled } from '../support/installed.ts';
import { attemptsOf, meetOne } from '../support/lessons.ts';
import { findPostgres, startPostgres } from '../support/postgres.ts';
import { PROJECT, run, startServer } from '../support/process.ts';
import { registeredClass } from '../support/register.ts';
import { draftsOf, roomWith } from '../support/rooms.ts';
import { openSchool } from '../support/school.ts';
import { rawQuery } from '../support/sqlite.ts';
import { commit, storeSuite } from '../support/store-suite.ts';

describe.runIf(isInstalled('PostgreSQL', findPostgres()))('PostgreSQL', () => {
  let server = null;
  let made = 0;
  beforeAll(async () => {
    server = await startPostgres();
  });
  afterAll(() => server.stop());

  async function newDatabase() {
    const name = `school${++made}`;
    await server.query(`CREATE DATABASE ${name}`);
    const url = server.url.replace(/postgres$/, name);
    const pool = new pg.Pool({ connectionString: url });
    afterTest(() => pool.end());
    return {
      url,
      open: (opening) => openPostgres(url, pino({ level: 'silent' }), opening),
      query: async (text, values) => (await pool.query(text, values)).rows,
    };
  }

  async function twoNodes(options) {
    const [database, clock] = [await newDatabase(), manualClock()];
    const node = () => openSchool({ openStore: database.open, clock, ...options });
    return { database, clock, a: await node(), b: await node() };
  }

  async function splitDuel(a, b) {
    const { code, hostToken } = await a.createRoom();
    const [aina, ben] = [await a.seat(code), await b.seat(code)];
    await aina.until(() => aina.table);
    return { code, hostToken, aina, ben };
  }

  storeSuite(newDatabase);

  test('nodes that start together migrate once', async () => {
    const database = await newDatabase();
    const stores = await Promise.all(Array.from({ length: 6 }, database.open));
    await Promise.all(stores.map((store) => store.close()));
    expect(await database.query('SELECT name FROM kysely_migration ORDER BY name')).toEqual([
      { name: '001-rooms' },
      { name: '002-format-2' },
      { name: '003-days-seen' },
      { name: '004-format-4' },
      { name: '005-attempts' },
    ]);
  });

  test('a database from before registers and attempts is migrated, and its games go on across two nodes', async () => {
    const [database, folder] = [await newDatabase(), tempFolder()];
    await (await database.open()).close();
    await database.query(`DROP TABLE attempts, idle_rooms, days_seen;
      DELETE FROM kysely_migration WHERE name > '002-format-2'`);
    const fixture = join(PROJECT, 'test/fixtures/format-2');
    copyFileSync(`${fixture}.db`, join(folder, DATABASE_FILE));
    // Opening it moves its journal into its rows, which stay in the old format.
    await (await openSqlite(folder)).close();
    for (const table of ['rooms', 'room_parts']) {
      const rows = JSON.stringify(await rawQuery(folder, `SELECT * FROM ${table}`));
      await database.query(`INSERT INTO ${table} SELECT * FROM json_populate_recordset(null::${table}, $1)`, [
        rows,
      ]);
    }

    const { people, resend } = JSON.parse(readFileSync(`${fixture}.json`, 'utf8'));
    const [a, b] = [
      await openSchool({ openStore: database.open }),
      await openSchool({ openStore: database.open }),
    ];
    const [aina, ben] = [
      await a.connect(people.aina.code, people.aina.token),
      await b.connect(people.ben.code, people.ben.token),
    ];
    expect(await aina.send('move', resend)).toMatchObject({ ok: true, table: people.aina.table });
    await aina.solve('Knowledge is power.');
    expect((await ben.sync()).view).toMatchObject({ ending: 'solved', money: [2000, 0] });

    const { children } = await (await a.asHost(people.teacher, '/register')).json();
    const child = await b.seat(people.teacher.code, { signInCode: children[0].signInCode });
    await (await a.connect(people.teacher.code, people.teacher.token)).host('end-round');
    for (const type of ['practise', 'more-help']) await child.act(type);
    expect(await attemptsOf(a, people.teacher)).toMatchObject([{ name: 'Child 1', result: 'shown' }]);
  });

  test('of two nodes that write the same rooms in opposite orders, one wins each', async () => {
    const database = await newDatabase();
    const stores = [await database.open(), await database.open()];
    afterTest(() => Promise.all(stores.map((store) => store.close())));
    const codes = Array.from({ length: 50 }, (_, at) => `R${at}`);
    for (let from = 0; from < 20; from++) {
      const writes = stores.flatMap((store, side) =>
        (side ? codes.toReversed() : codes).map((code) =>
          store.commit(commit(code, from, { side: `${side}` })),
        ),
      );
      expect((await Promise.all(writes)).filter((outcome) => outcome === 'stored')).toHaveLength(
        codes.length,
      );
    }
  });

  test("a child's long book and their attempts are the same on both nodes, through a merge and a backup", async () => {
    const quotes = Array.from({ length: 20 }, (_, at) => `Saying number ${at}`);
    const { a, b, clock, database } = await twoNodes({ quotes, rateLimit: false });
    const { code, teacher, cards } = await registeredClass(a, ['Aina', 'Ben']);
    const child = await b.seat(code, { signInCode: cards[0].signInCode });
    await teacher.until(() => teacher.room.dashboard.children[0].presence === 'online');
    for (const _ of quotes) await meetOne(teacher, child);
    for (let count = 0; count < 20; count++) {
      await child.act(count % 5 === 0 ? 'practise' : 'next-saying');
      await child.act('more-help');
    }
    await teacher.host('merge', { playerId: child.playerId, into: cards[1].playerId });
    const report = async (node) => [
      await (await node.asHost(teacher, '/progress')).json(),
      await attemptsOf(node, teacher),
    ];
    const [progress, attempts] = await report(a);
    expect(Object.keys(progress.children[0].states)).toHaveLength(20);
    expect(attempts.map(({ name, result }) => `${name} ${result}`)).toEqual(Array(20).fill('Ben shown'));
    expect(await report(b)).toEqual([progress, attempts]);

    const [file, folder] = [join(tempFolder(), 'backup.db'), join(tempFolder(), 'new')];
    await run(['backup', file, '--database-url', database.url]);
    await run(['restore', file, '--data', folder]);
    expect(await report(await openSchool({ folder, clock }))).toEqual([progress, attempts]);
  });

  test('two children on different nodes play each other, rematch and all', async () => {
    const { a, b } = await twoNodes();
    const { aina, ben, code, hostToken } = await splitDuel(a, b);
    await aina.guess('z');
    await ben.until(() => ben.view.turn === 1);
    await ben.guess('w');
    await ben.solve('Knowledge is power.');
    await aina.until(() => aina.view.result);
    expect(aina.view).toEqual(ben.view);
    await Promise.all([aina.act('rematch'), ben.act('rematch')]);
    for (const child of [aina, ben]) await child.until(() => child.view.result === null);
    expect(await (await a.asHost(ben, '/book')).json()).toMatchObject([
      { card: { text: 'Knowledge is power.' } },
    ]);

    await b.asHost({ code, token: hostToken }, '', 'DELETE');
    expect((await aina.until(() => aina.removed)).removed.message).toContain('deleted');
  });

  test('a node that has heard nothing asks the database before it refuses, and catches up when it reconnects', async () => {
    const { a, b, database } = await twoNodes();
    const { aina, ben } = await splitDuel(a, b);
    const deafen = () =>
      database.query(
        "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = current_database() AND query IN ('SELECT 1', 'LISTEN quote_quest_changes; LISTEN quote_quest_messages')",
      );
    expect(await deafen()).toHaveLength(2);
    ben.table = (await aina.guess('z')).table;
    expect((await ben.guess('w')).ok).toBe(true);
    await aina.until(() => aina.view.revealed.includes('W'));
  });

  test('a message that no node can read stops none of them', async () => {
    const { a, b, database } = await twoNodes();
    const { aina, ben } = await splitDuel(a, b);
    await database.query("NOTIFY quote_quest_messages, 'hello?'");
    await aina.guess('z');
    await ben.until(() => ben.view.turn === 1);
  });

  test('the dashboard, presence, the turn timer and the computer work from any node, and each timer fires once', async () => {
    const { a, b, clock } = await twoNodes();
    const { teacher, code } = await a.openClass(0);
    const [aina, ben] = [await a.seat(code), await b.seat(code)];
    const presences = () => teacher.room.dashboard.children.map(({ presence }) => presence).join();
    await teacher.until(() => presences() === 'online,online');
    await teacher.host('settings', { settings: { turnSeconds: 60 } });
    await teacher.host('start-round');
    for (const child of [aina, ben]) await child.until(() => child.table);
    const [first, second] = aina.table.seat === 0 ? [aina, ben] : [ben, aina];
    const dealt = aina.table.version;

    clock.advance(60_000);
    for (const child of [aina, ben]) await (await child.until(() => child.view.turn === 1)).sync();
    expect([aina.table.version, ben.table.version]).toEqual([dealt + 1, dealt + 1]);
    await second.guess('z');
    await first.until(() => first.view.turn === 0);

    ben.close();
    await teacher.until(() => presences() === 'online,offline');
    if (first === aina) await aina.guess('z');
    clock.advance(AWAY_AFTER_MS);
    await aina.until(() => aina.room.seats.some(({ computer }) => computer));
    const { version } = aina.table;
    clock.advance(2500);
    await aina.until(() => aina.table.version > version);

    await b.reload(ben);
    await aina.until(() =>
      aina.room.seats.every(({ computer, player }) => !computer && player.presence === 'online'),
    );
  });

  test('a room built on one node is approved on another, and played on both', async () => {
    const { a, b } = await twoNodes();
    const { teacher, children, code } = await a.openClass(1);
    const author = await b.seat(code);
    await teacher.host('start-round', { game: 'build' });
    await draftsOf(b, author).save(roomWith('plum'));
    await teacher.host('approve-room', { draft: author.playerId, revision: 1 });
    await teacher.host('play-rooms', { drafts: [author.playerId] });
    for (const child of [author, children[0]]) {
      await child.until(() => child.table);
      expect((await child.move({ type: 'command', text: 'plum' })).table.view.result).toEqual({
        escaped: true,
      });
    }
  });

  test("a dead node's children stop being online, and a node that starts later knows who is", async () => {
    const { url } = await newDatabase();
    const start = () => startServer(['--port', '0', '--database-url', url]);
    const doomed = await start();
    const { code, hostToken } = await doomed.createRoom({ kind: 'class' });
    await doomed.seat(code);
    const teacher = await (await start()).connect(code, hostToken);
    const presence = () => teacher.room.dashboard.children[0].presence;
    await teacher.until(() => presence() === 'online');
    await doomed.stop('SIGKILL');
    await teacher.until(() => presence() !== 'online');
    expect(presence()).toBe('offline');
  });

  test('a register is kept across two nodes, and a lost key is replaced beside them', async () => {
    const { database, a, b } = await twoNodes();
    const {
      code,
      teacher,
      cards: [aina, ben],
      tablet,
    } = await registeredClass(a, ['Aina', 'Ben']);
    const [here, there] = [await tablet(aina), await b.seat(code, { signInCode: aina.signInCode })];
    const leaving = await b.seat(code, { signInCode: ben.signInCode });
    expect(await teacher.host('erase', { playerId: ben.playerId })).toEqual({ ok: true });
    await leaving.until(() => leaving.removed);
    await teacher.host('start-round');
    await (await here.sync()).guess('w');
    await there.until(() => there.view?.money[0] === 1000);

    const onPostgres = ['--database-url', database.url];
    expect((await run(['classes', ...onPostgres])).stdout).toContain(`${code}  Our class  (1 child,`);
    const { stdout } = await run(['recover', code, ...onPostgres]);
    await teacher.until(() => teacher.removed);
    expect((await b.connect(code, stdout.trim().split('#').at(-1))).room.dashboard.tables).toHaveLength(1);
  });

  test('a backup moves games from SQLite to PostgreSQL and back', async () => {
    const [home, database, folder] = [await openSchool(), await newDatabase(), tempFolder()];
    const [aina] = await home.seatPair();
    await aina.guess('w');
    const [onPostgres, first, second] = [
      ['--database-url', database.url],
      join(folder, '1.db'),
      join(folder, '2.db'),
    ];
    for (const args of [
      ['backup', first, '--data', home.folder],
      ['restore', first, ...onPostgres],
      ['backup', second, ...onPostgres],
      ['restore', second, '--data', folder],
    ])
      expect(await run(args)).toMatchObject({ status: 0, stdout: expect.stringContaining('1 room') });
    for (const place of [{ openStore: database.open }, { folder }])
      expect((await (await openSchool(place)).reload(aina)).table).toEqual(aina.table);
  });

  test('a database that cannot be used gets one sentence, without the password', async () => {
    const url = server.url.replace('quest@', 'quest:hunter2@').replace(/postgres$/, 'missing');
    const { status, stdout, stderr } = await run(['--host', '127.0.0.1', '--database-url', url]);
    expect([status, stdout]).toEqual([2, '']);
    expect(stderr).toMatch(
      /^Cannot keep games in PostgreSQL at 127.0.0.1:\d+\/missing: database "missing" does not exist.\n$/,
    );
  });
});
