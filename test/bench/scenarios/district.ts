import { requireSockets } from '../harness/machine.ts';
import { alternate, alternateWithBaseline, measure } from '../harness/measure.ts';
import { startLoad, startServer } from '../harness/processes.ts';
import { PLAY_COLUMNS, printFigures, printMedians, ratios } from '../harness/report.ts';

export const USUAL_CLASS = 30;
const SECONDS_PER_MOVE = 5;
/** At a classroom's pace, a small school would take minutes to get the server's code compiled. */
const WARM_MOVES = 20_000;
const COLUMNS = [
  ...PLAY_COLUMNS,
  ['rounds started', (window) => window.rounds, 0],
  ['dashboards sent', (window) => window.dashboards, 0],
];

export const socketsFor = (children, size) => children + Math.ceil(children / size);

export async function district(options) {
  requireSockets(socketsFor(Math.max(...options.children), USUAL_CLASS));
  const { runs, compare } = await alternateWithBaseline(options.children, options, (children, name, run) =>
    playLessons(name, children, USUAL_CLASS, `district-${children}-run${run}`, options),
  );
  printMedians(
    `Children in classes of ${USUAL_CLASS}, a move per table every ${SECONDS_PER_MOVE} s`,
    runs,
    COLUMNS,
  );
  printFigures('As the district grows', costGrowth(runs, options.children));
  printFigures('Ours ÷ baseline, within a run', [
    ...compare('p99', (window) => window.p99),
    ...compare('CPU per move', (window) => window.cpuPerMove),
  ]);
}

export async function classSize(options) {
  const { school, classSizes } = options;
  requireSockets(socketsFor(school, Math.min(...classSizes)));
  const runs = await alternate(classSizes, options, (size, run) =>
    playLessons('ours', school, size, `class-of-${size}-run${run}`, options),
  );
  printMedians(`${school} children, by size of class`, runs, COLUMNS);
  printFigures('As the class grows', costGrowth(runs, classSizes));
}

async function playLessons(name, children, size, label, options) {
  const servers = [await startServer(name, options)];
  const load = await startLoad(servers);
  const tables = children / 2;
  await load.ask('openClasses', { children, size, moves: Math.floor(WARM_MOVES / tables) });
  return measure({ servers, load, rate: tables / SECONDS_PER_MOVE, label }, options);
}

function costGrowth(runs, [first, ...others]) {
  return others.map((other) => ({
    name: `CPU per move, ${other} ÷ ${first}`,
    values: ratios(runs, other, first, (window) => window.cpuPerMove),
  }));
}
