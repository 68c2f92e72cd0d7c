import { setTimeout as sleep } from 'node:timers/promises';
import { PEER_VERSIONS } from '../harness/install.ts';
import { requireSockets } from '../harness/machine.ts';
import { alternate, measure } from '../harness/measure.ts';
import { startLoad, startServer } from '../harness/processes.ts';
import { PLAY_COLUMNS, printFigures, printMedians, ratios } from '../harness/report.ts';

const WARM_TABLES = 10;
const WARM_MOVES = 100;
const MOVES_INTO_GAME = 8;

const MEMORY = ['first', 'second'].flatMap((crowd) => [
  [`Heap, ${crowd} crowd`, (result) => result[crowd].heap],
  [`RSS, ${crowd} crowd`, (result) => result[crowd].rss],
]);
const MEMORY_COLUMNS = MEMORY.map(([what, pick]) => [what, (result) => pick(result) / 1024, 1]);

export async function peers(options) {
  const { only, tables, rate, players } = options;
  requireSockets(Math.max(tables * 2, (players + WARM_TABLES) * 2));
  console.log(
    `\nPeers: Colyseus ${PEER_VERSIONS['@colyseus/core']}, boardgame.io ${PEER_VERSIONS['boardgame.io']}`,
  );

  // Speed has runs of its own, so that the windows to be compared are close together in time.
  const speed = await alternate(only, options, (name, run) => speedOf(name, run, options));
  printMedians(`At peak, ${tables} tables`, speed, PLAY_COLUMNS, ({ peak }) => peak);
  printMedians(`At ${rate} moves a second`, speed, PLAY_COLUMNS, ({ gentle }) => gentle);
  const memory = await alternate(only, options, (name) => memoryOf(name, options));
  printMedians(`KiB per player, in crowds of ${players}`, memory, MEMORY_COLUMNS);

  printRatios(speed, only, [['CPU per move', ({ peak }) => peak.cpuPerMove]]);
  printRatios(memory, ['colyseus'], MEMORY);
}

/** Figures are `[name, pick]`. A peer that did not run is left out. */
function printRatios(runs, others, figures) {
  if (!runs[0].has('ours')) return;
  const present = others.filter((peer) => peer !== 'ours' && runs[0].has(peer));
  printFigures(
    'Ours ÷ theirs, within a run',
    present.flatMap((peer) =>
      figures.map(([what, pick]) => ({
        name: `${what} ÷ ${peer}`,
        values: ratios(runs, 'ours', peer, pick),
      })),
    ),
  );
}

async function speedOf(name, run, options) {
  const servers = [await startServer(name)];
  const load = await startLoad(servers);
  await load.ask('openDuels', { count: options.tables });
  const peak = await measure({ servers, load, label: `peak-run${run}` }, options);
  const warm = { ...options, warmUp: 1 };
  const gentle = await measure({ servers, load, rate: options.rate, label: `gentle-run${run}` }, warm);
  return { peak, gentle };
}

/**
 * On a fresh server, since one that has been at peak keeps a large heap. Two crowds join: the first also pays
 * for caches and compiled code that all later players share, and the second shows what one more player costs.
 */
async function memoryOf(name, { players, settle }) {
  const server = await startServer(name);
  const load = await startLoad([server]);
  await load.ask('openDuels', { count: WARM_TABLES, moves: WARM_MOVES });
  // The thread that loads TypeScript gives back up to 20 MB, but only after it has been idle for a while.
  await sleep(settle * 1000);
  let before = await server.ask('memory');
  async function admitCrowd() {
    await load.ask('openDuels', { count: players / 2, moves: MOVES_INTO_GAME });
    const after = await server.ask('memory');
    const growth = { heap: (after.heap - before.heap) / players, rss: (after.rss - before.rss) / players };
    before = after;
    return growth;
  }
  return { first: await admitCrowd(), second: await admitCrowd() };
}
