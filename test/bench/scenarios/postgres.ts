import { afterTrial } from '../harness/clean-up.ts';
import { familyCpuUs, requireSockets } from '../harness/machine.ts';
import { alternate, measure } from '../harness/measure.ts';
import { startLoad, startServer } from '../harness/processes.ts';
import { PLAY_COLUMNS, printFigures, printMedians, ratios } from '../harness/report.ts';

const COLUMNS = PLAY_COLUMNS.toSpliced(1, 0, ['PostgreSQL µs/move', (window) => window.databasePerMove, 0]);

/** Duels, because a class pairs its children afresh each round, whichever nodes they are on. */
export async function postgres(options) {
  const { tables, rate } = options;
  if (process.platform !== 'linux') throw new Error("PostgreSQL's CPU time is read from Linux's /proc.");
  requireSockets(tables * 2);
  const { startPostgres } = await import('../../support/postgres.ts');

  const runs = await alternate(['together', 'split'], options, async (placing, run) => {
    const database = await startPostgres();
    afterTrial(() => database.stop());
    const startNode = () => startServer('ours', ['--database-url', database.url]);
    const servers = [await startNode(), await startNode()];
    const load = await startLoad(servers);
    await load.ask('openDuels', { count: tables, split: placing === 'split' });

    const trial = { servers, load, databaseCpuUs: () => familyCpuUs(database.pid) };
    const label = (pace) => `postgres-${placing}-${pace}-run${run}`;
    const peak = await measure({ ...trial, label: label('peak') }, options);
    const gentle = await measure({ ...trial, rate, label: label('gentle') }, { ...options, warmUp: 1 });
    return { peak, gentle };
  });

  console.log("\nTwo nodes on PostgreSQL, with a table's players together on one, or split between them");
  printMedians(`At peak, ${tables} tables`, runs, COLUMNS, ({ peak }) => peak);
  printMedians(`At ${rate} moves a second`, runs, COLUMNS, ({ gentle }) => gentle);
  printFigures('Split ÷ together, at peak', [
    { name: 'CPU per move, nodes', values: ratios(runs, 'split', 'together', ({ peak }) => peak.cpuPerMove) },
    {
      name: 'CPU per move, PostgreSQL',
      values: ratios(runs, 'split', 'together', ({ peak }) => peak.databasePerMove),
    },
  ]);
}
