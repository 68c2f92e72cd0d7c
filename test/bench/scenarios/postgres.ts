import { afterTrial } from '../harness/clean-up.ts';
import { familyCpuUs, requireSockets } from '../harness/machine.ts';
import { alternate, measure } from '../harness/measure.ts';
import { startLoad, startServer } from '../harness/processes.ts';
import { PLAY_COLUMNS, printFigures, printMedians, ratios } from '../harness/report.ts';

const COLUMNS = PLAY_COLUMNS.toSpliced(1, 0, ['PostgreSQL µs/move', (window) => window.databasePerMove, 0]);

const PLACINGS = ['together', 'split'];

/** Duels, because a class pairs its children afresh each round, whichever nodes they are on. */
export async function postgres(options) {
  const { parts, tables } = options;
  if (process.platform !== 'linux') throw new Error("PostgreSQL's CPU time is read from Linux's /proc.");
  requireSockets(tables * 2);
  console.log("\nTwo nodes on PostgreSQL, with a table's players together on one, or split between them");
  if (parts.includes('gentle')) await gentle(options);
  if (parts.includes('peak')) await peak(options);
}

async function gentle(options) {
  const { rate } = options;
  const runs = await alternate(PLACINGS, options, (placing, run) =>
    playDuels(placing, { rate, label: `postgres-${placing}-gentle-run${run}` }, options),
  );
  printMedians(`At ${rate} moves a second`, runs, COLUMNS);
}

async function peak(options) {
  const runs = await alternate(PLACINGS, options, (placing, run) =>
    playDuels(placing, { label: `postgres-${placing}-peak-run${run}` }, options),
  );
  printMedians(`At peak, ${options.tables} tables`, runs, COLUMNS);
  printFigures('Split ÷ together, at peak', [
    { name: 'CPU per move, nodes', values: ratios(runs, 'split', 'together', (window) => window.cpuPerMove) },
    {
      name: 'CPU per move, PostgreSQL',
      values: ratios(runs, 'split', 'together', (window) => window.databasePerMove),
    },
  ]);
}

/** On a fresh database and nodes, since those that have been at peak are still clearing up after it. */
async function playDuels(placing, { rate, label }, options) {
  const { startPostgres } = await import('../../support/postgres.ts');
  const database = await startPostgres();
  afterTrial(() => database.stop());
  const startNode = () => startServer('ours', { storage: ['--database-url', database.url] });
  const servers = [await startNode(), await startNode()];
  const load = await startLoad(servers);
  await load.ask('openDuels', { count: options.tables, split: placing === 'split', staggered: true });
  return measure({ servers, load, rate, label, databaseCpuUs: () => familyCpuUs(database.pid) }, options);
}
