import { requireSockets } from '../harness/machine.ts';
import { alternateWithBaseline } from '../harness/measure.ts';
import { startLoad, startServer } from '../harness/processes.ts';
import { printFigures, printMedians } from '../harness/report.ts';

const CHILDREN = 100;
const COLUMNS = [
  ['bytes', ({ bytes }) => bytes, 0],
  ['frames', ({ frames }) => frames, 0],
  ['joining took, s', ({ joiningMs }) => joiningMs / 1000, 1],
  // Sending less often saves bytes, and this is its price.
  ['last child shown after, ms', ({ lagMs }) => lagMs, 0],
];

export async function joining(options) {
  requireSockets(CHILDREN + 1);
  const spreads = { 'flat out': 0, [`over ${options.spread} s`]: options.spread * 1000 };
  const { runs, compare } = await alternateWithBaseline(Object.keys(spreads), options, async (pace, name) => {
    const load = await startLoad([await startServer(name, options)]);
    return load.ask('fillClass', { size: CHILDREN, spreadMs: spreads[pace] });
  });
  printMedians(`Sent to the teacher while ${CHILDREN} children join, one after another`, runs, COLUMNS);
  printFigures('Ours ÷ baseline, within a run', [
    ...compare('Bytes', ({ bytes }) => bytes),
    ...compare('Frames', ({ frames }) => frames),
  ]);
}
