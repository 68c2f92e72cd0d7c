import { execFileSync, spawnSync } from 'node:child_process';
import { pino } from 'pino';
import { describe, expect, test } from 'vitest';
import { openPostgres } from '../../server/store/postgres.ts';
import { openSqlite } from '../../server/store/sqlite.ts';
import { afterTest, tempFolder } from '../support/folders.ts';
import { isInstalled } from '../support/installed.ts';
import { findPostgres, startPostgres } from '../support/postgres.ts';
import { startServer } from '../support/process.ts';
import { Storm } from '../support/storm.ts';
import { Registrar } from '../support/storm-register.ts';
import { ShowHost } from '../support/storm-show.ts';

// See docs/faults.md. FAULT_SEED fixes the choices, but not the timing.
const { FAULT_KILLS, FAULT_MOVES = 600, FAULT_SEED = 1 } = process.env;
const [kills, moves, seed] = [FAULT_KILLS ?? 3, FAULT_MOVES, FAULT_SEED].map(Number);
const timeout = 600_000 + kills * 30_000;

const WRITES = [...Registrar.KINDS, ...ShowHost.KINDS];

async function brew(storage, nodeCount, readStore) {
  const start = () => startServer([...storage, '--no-rate-limit', '--port', '0']);
  const nodes = await Promise.all(Array.from({ length: nodeCount }, start));
  return new Storm({ nodes, start, seed, readStore });
}

function onSqlite() {
  const folder = tempFolder();
  return brew(['--data', folder], 1, () => openSqlite(folder));
}

async function onPostgres() {
  const database = await startPostgres();
  afterTest(database.stop);
  const readStore = () => openPostgres(database.url, pino({ level: 'silent' }));
  return { database, storm: await brew(['--database-url', database.url], 2, readStore) };
}

async function killDuringMoves(name, storm, kill) {
  const { counts } = storm;
  await storm.enrol(4);
  while (counts.faults < kills || counts.moves < moves)
    await storm.round(kill, { faults: Math.min(5, Math.ceil(kills / 2)), apart: Math.ceil(moves / kills) });
  expect(counts.resends).toBeGreaterThan(0);
  process.stdout.write(`${name}: ${JSON.stringify(counts)}\n`);
}

/** Every write is made in every run. The kills are aimed at `targets`, or in a long run at each kind in turn. */
async function killDuringLessons(name, storm, targets) {
  const { counts, writes } = storm;
  const [aims, total] = FAULT_KILLS ? [WRITES, kills] : [targets, targets.length];
  await storm.enrol(1, [new Registrar(storm), new ShowHost(storm)]);
  const kill = () => storm.killDuring(aims[counts.faults % aims.length]);
  while (counts.faults < total) {
    await storm.round(kill, { faults: Math.min(6, total - counts.faults), apart: 5 });
    // After each audit, so that a long run which is stopped has said how far it got.
    process.stdout.write(`${name}: ${JSON.stringify({ ...counts, writes })}\n`);
  }
  for (const kind of WRITES) expect(writes[kind].answered, kind).toBeGreaterThan(1);
}

test('on SQLite, a node that is killed again and again loses no move and doubles none', {
  timeout,
}, async () => {
  const storm = await onSqlite();
  await killDuringMoves('SQLite', storm, () => storm.kill());
});

test('on SQLite, registers, merges, imports, attempts and votes are kept whole and once through kills', {
  timeout,
}, async () => {
  await killDuringLessons('SQLite', await onSqlite(), ['register', 'check', 'merge', 'import', 'last vote']);
});

describe.runIf(isInstalled('prlimit', !spawnSync('prlimit', ['--version']).error))(
  'when the disk is full',
  () => {
    const fill = ({ pid }, full) =>
      execFileSync('prlimit', ['--pid', `${pid}`, `--fsize=${full ? 1 : 'unlimited'}:`]);

    test('a move is refused, no screen or cache shows it, and health says so', async () => {
      const server = await startServer(['--port', '0', '--data', tempFolder()]);
      const [aina, ben] = await server.seatPair();
      const [before, message] = [aina.table, aina.message({ type: 'solve', text: 'no' })];
      fill(server, true);
      expect(await aina.send('move', message)).toMatchObject({ code: 'unavailable' });
      expect((await fetch(`${server.url}/healthz`)).status).toBe(503);
      for (const screen of [await ben.sync(), await server.reload(ben)])
        expect(screen.table.version).toBe(before.version);
      fill(server, false);
      expect((await fetch(`${server.url}/healthz`)).status).toBe(200);
      expect((await aina.send('move', message)).table.version).toBe(before.version + 1);
    });

    test('classes carry on afterwards with nothing lost', async () => {
      const storm = await onSqlite();
      const { nodes } = storm;
      await storm.enrol(4, [new Registrar(storm), new ShowHost(storm)]);
      const fault = async () => {
        fill(nodes[0], true);
        for (let refusals = 0; refusals < 30; refusals++) await storm.nextRefusal();
        fill(nodes[0], false);
      };
      await storm.round(fault, { faults: 3, apart: 100 });
      expect(storm.counts.unavailable).toBeGreaterThanOrEqual(90);
    });
  },
);

describe.runIf(isInstalled('PostgreSQL', findPostgres()))('on PostgreSQL', () => {
  test('the other node carries on while one is killed again and again', { timeout }, async () => {
    const { storm } = await onPostgres();
    await killDuringMoves('PostgreSQL', storm, async () => expect(await storm.kill()).toBeGreaterThan(0));
  });

  test('registers, merges, imports, attempts and votes are kept whole and once through kills', {
    timeout,
  }, async () => {
    const { storm } = await onPostgres();
    await killDuringLessons('PostgreSQL', storm, ['register', 'practice', 'merge', 'import', 'show vote']);
  });

  test('a restart of the database refuses moves for a while, ends no node and leaks no connection', async () => {
    const { storm, database } = await onPostgres();
    const { nodes } = storm;
    await storm.enrol(4, [new Registrar(storm), new ShowHost(storm)]);
    const health = () => Promise.all(nodes.map(async ({ url }) => (await fetch(`${url}/healthz`)).status));
    const restart = async () => {
      await database.down(storm.counts.faults % 2 ? 'SIGINT' : 'SIGQUIT');
      await storm.nextRefusal();
      expect(await health()).toEqual([503, 503]);
      await database.up();
    };
    for (let round = 0; round < 2; round++) await storm.round(restart, { faults: 2, apart: 100 });
    expect(await health()).toEqual([200, 200]);
    const sessions = await database.query(
      "SELECT 1 FROM pg_stat_activity WHERE application_name = 'quote-quest'",
    );
    // For each node, its pool and the one that listens.
    expect(sessions.length).toBeLessThanOrEqual(2 * 5);
    for (const node of nodes) expect(await node.stop('SIGTERM')).toMatchObject({ status: 0, stderr: '' });
  });
});
