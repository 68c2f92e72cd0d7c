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

// FAULT_KILLS=100 FAULT_MOVES=100000 makes the long run. FAULT_SEED fixes the choices, but not the timing.
const { FAULT_KILLS = 3, FAULT_MOVES = 600, FAULT_SEED = 1 } = process.env;
const [kills, moves, seed] = [FAULT_KILLS, FAULT_MOVES, FAULT_SEED].map(Number);
const timeout = 600_000 + kills * 30_000;

async function brew(storage, nodeCount, readStore) {
  const start = (port = '0') => startServer([...storage, '--no-rate-limit', '--port', port]);
  const nodes = await Promise.all(Array.from({ length: nodeCount }, () => start()));
  const storm = new Storm({ nodes, seed, readStore });
  await storm.enrol();
  async function killOne() {
    const at = nodes.indexOf(storm.random.pick(nodes));
    await nodes[at].stop('SIGKILL');
    const movesBefore = storm.counts.moves;
    nodes[at] = await start();
    return storm.counts.moves - movesBefore;
  }
  return { storm, nodes, killOne };
}

function onSqlite() {
  const folder = tempFolder();
  return brew(['--data', folder], 1, () => openSqlite(folder));
}

async function onPostgres() {
  const database = await startPostgres();
  afterTest(database.stop);
  const readStore = () => openPostgres(database.url, pino({ level: 'silent' }));
  return { database, ...(await brew(['--database-url', database.url], 2, readStore)) };
}

async function killAgainAndAgain(name, storm, kill) {
  const { counts } = storm;
  while (counts.faults < kills || counts.moves < moves)
    await storm.round(kill, { faults: Math.min(5, Math.ceil(kills / 2)), apart: Math.ceil(moves / kills) });
  expect(counts.resends).toBeGreaterThan(0);
  process.stdout.write(`${name}: ${JSON.stringify(counts)}\n`);
}

test('on SQLite, a node that is killed again and again loses no move and doubles none', {
  timeout,
}, async () => {
  const { storm, killOne } = await onSqlite();
  await killAgainAndAgain('SQLite', storm, killOne);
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
      const { storm, nodes } = await onSqlite();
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
    const { storm, killOne } = await onPostgres();
    await killAgainAndAgain('PostgreSQL', storm, async () => expect(await killOne()).toBeGreaterThan(0));
  });

  test('a restart of the database refuses moves for a while, ends no node and leaks no connection', async () => {
    const { storm, nodes, database } = await onPostgres();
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
