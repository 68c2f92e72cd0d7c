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

// Each part has runs of its own, so that the windows to be compared are close together in time.
const PARTS = { gentle, peak, memory };

export async function peers(options) {
  const { parts, tables, players } = options;
  requireSockets(2 * Math.max(...parts.map((part) => (part === 'memory' ? players + WARM_TABLES : tables))));
  console.log(
    `\nPeers: Colyseus ${PEER_VERSIONS['@colyseus/core']}, boardgame.io ${PEER_VERSIONS['boardgame.io']}`,
  );
  for (const part of parts) await PARTS[part](options);
}

async function gentle(options) {
  const { only, rate } = options;
  const runs = await alternate(only, options, (name, run) =>
    playDuels(name, { rate, label: `gentle-run${run}` }, options),
  );
  printMedians(`At ${rate} moves a second`, runs, PLAY_COLUMNS);
  printRatios(runs, ['durable-relay', 'colyseus', 'baseline'], [['p99', (window) => window.p99]]);
}

async function peak(options) {
  const { only, tables } = options;
  const runs = await alternate(only, options, (name, run) =>
    playDuels(name, { label: `peak-run${run}` }, options),
  );
  printMedians(`At peak, ${tables} tables`, runs, PLAY_COLUMNS);
  printRatios(runs, only, [['CPU per move', (window) => window.cpuPerMove]]);
}

async function memory(options) {
  const runs = await alternate(options.only, options, (name) => memoryOf(name, options));
  printMedians(`KiB per player, in crowds of ${options.players}`, runs, MEMORY_COLUMNS);
  printRatios(runs, ['colyseus', 'baseline'], MEMORY);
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

/** On a fresh server, since one that has been at peak is still clearing up after it. */
async function playDuels(name, { rate, label }, options) {
  const servers = [await startServer(name, options)];
  const load = await startLoad(servers);
  await load.ask('openDuels', { count: options.tables, staggered: true });
  return measure({ servers, load, rate, label }, options);
}

/**
 * On a fresh server, since one that has been at peak keeps a large heap. Two crowds join: the first also pays
 * for caches and compiled code that all later players share, and the second shows what one more player costs.
 */
async function memoryOf(name, { players, settle, baseline }) {
  const server = await startServer(name, { baseline });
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
