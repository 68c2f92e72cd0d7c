import { setTimeout as sleep } from 'node:timers/promises';
import { requireSockets } from '../harness/machine.ts';
import { alternate } from '../harness/measure.ts';
import { startLoad, startServer } from '../harness/processes.ts';
import { printMedians } from '../harness/report.ts';
import { socketsFor, USUAL_CLASS } from './district.ts';

const MIB = 2 ** 20;

export async function idle(options) {
  const children = Math.max(...options.children);
  requireSockets(socketsFor(children, USUAL_CLASS));
  const runs = await alternate([children], options, async () => {
    const server = await startServer('ours');
    const load = await startLoad([server]);
    const before = await server.ask('memory');
    await load.ask('openClasses', { children, size: USUAL_CLASS, moves: 0 });
    const during = await server.ask('memory');
    await load.ask('leave');
    await sleep(options.settle * 1000);
    return { before, during, after: await server.ask('memory') };
  });

  const columns = (kind) => [
    ['before', ({ before }) => before[kind] / MIB, 1],
    ['with the children', ({ during }) => during[kind] / MIB, 1],
    [`${options.settle} s after they left`, ({ after }) => after[kind] / MIB, 1],
    [
      '% given back',
      ({ before, during, after }) => (100 * (during[kind] - after[kind])) / (during[kind] - before[kind]),
      0,
    ],
  ];
  printMedians('Heap + external, MiB', runs, columns('heap'));
  printMedians('RSS, MiB', runs, columns('rss'));
}
