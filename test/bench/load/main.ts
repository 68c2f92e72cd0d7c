// The load process: the harness tells it what to open and how fast to play.
import { answer } from '../harness/answer.js';
import { allSettled, fastForward, flatOut, steadily } from './pace.ts';
import { readTally } from './tally.ts';
import { disconnectAll } from './wire.ts';

const ROOMS_AT_ONCE = 16;
const MOVES_IN_A_GAME = 16;
const MOVES_IN_A_ROUND = 26;

const tables = [];
let driver = null;
let nodes = [];
let stopPlaying = () => {};

async function openRooms(count, open) {
  let next = 0;
  const opener = async () => {
    while (next < count) await open(next++);
  };
  await Promise.all(Array.from({ length: ROOMS_AT_ONCE }, opener));
}

answer({
  async aim({ protocol, urls }) {
    driver = await import(`./drivers/${protocol}.ts`);
    nodes = urls;
  },
  openDuels: ({ count, moves = 0, split = false, staggered = false }) =>
    openRooms(count, async (index) => {
      const urls = [index, split ? index + 1 : index].map((node) => nodes[node % nodes.length]);
      const table = await driver.openDuel(urls);
      tables.push(table);
      // At a steady rate, games that began together would all end in the same few seconds.
      await fastForward([table], moves + (staggered ? index % MOVES_IN_A_GAME : 0));
    }),
  openClasses({ children, size, moves }) {
    const count = Math.ceil(children / size);
    return openRooms(count, async (index) => {
      const opened = await driver.openClass(nodes[0], Math.min(size, children - index * size));
      tables.push(...opened);
      // A round outlasts a window. With classes spread through theirs, a window holds its share of endings.
      await fastForward(opened, moves + Math.floor((index / count) * MOVES_IN_A_ROUND));
    });
  },
  fillClass: ({ size, spreadMs }) => driver.fillClass(nodes[0], size, spreadMs),
  play({ rate }) {
    stopPlaying = rate ? steadily(tables, rate) : flatOut(tables);
  },
  /** A table that has stuck never settles, so it fails the trial and cannot quietly thin the load. */
  rest() {
    stopPlaying();
    return allSettled(tables);
  },
  tally: readTally,
  leave: disconnectAll,
});
console.log('Ready');
