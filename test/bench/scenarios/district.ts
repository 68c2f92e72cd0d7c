import { requireSockets } from '../harness/machine.ts';
import { alternate, measure } from '../harness/measure.ts';
import { startLoad, startServer } from '../harness/processes.ts';
import { PLAY_COLUMNS, printFigures, printMedians, ratios } from '../harness/report.ts';

export const USUAL_CLASS = 30;
const SECONDS_PER_MOVE = 5;
/** At a classroom's pace, a small school would take minutes to get the server's code compiled. */
const WARM_MOVES = 20_000;
const COLUMNS = [...PLAY_COLUMNS, ['rounds started', (window) => window.rounds, 0]];

export const socketsFor = (children, size) => children + Math.ceil(children / size);

export async function district(options) {
  requireSockets(socketsFor(Math.max(...options.children), USUAL_CLASS));
  const runs = await alternate(options.children, options, (children, run) =>
    playLessons(children, USUAL_CLASS, `district-${children}-run${run}`, options),
  );
  printMedians(
    `Children in classes of ${USUAL_CLASS}, a move per table every ${SECONDS_PER_MOVE} s`,
    runs,
    COLUMNS,
  );
  printFigures('As the district grows', costGrowth(runs));
}

export async function classSize(options) {
  const { school, classSizes } = options;
  requireSockets(socketsFor(school, Math.min(...classSizes)));
  const runs = await alternate(classSizes, options, (size, run) =>
    playLessons(school, size, `class-of-${size}-run${run}`, options),
  );
  printMedians(`${school} children, by size of class`, runs, COLUMNS);
  printFigures('As the class grows', costGrowth(runs));
}

async function playLessons(children, size, label, options) {
  const servers = [await startServer('ours')];
  const load = await startLoad(servers);
  const tables = children / 2;
  await load.ask('openClasses', { children, size, moves: Math.floor(WARM_MOVES / tables) });
  return measure({ servers, load, rate: tables / SECONDS_PER_MOVE, label }, options);
}

function costGrowth(runs) {
  const [first, ...others] = runs[0].keys();
  return others.map((other) => ({
    name: `CPU per move, ${other} ÷ ${first}`,
    values: ratios(runs, other, first, (window) => window.cpuPerMove),
  }));
}
