import { percentiles } from '../../support/statistics.ts';

/** What the bots have seen since it was last read. */
export const tally = blank();

function blank() {
  const counts = { games: 0, rounds: 0, dashboards: 0, refused: 0 };
  return { ...counts, delays: [], since: performance.now(), cpu: process.cpuUsage() };
}

export function readTally() {
  const { delays, since, cpu, ...counts } = tally;
  const { user, system } = process.cpuUsage(cpu);
  const elapsedUs = (performance.now() - since) * 1000;
  Object.assign(tally, blank());

  const [p50, p99] = percentiles(delays, [0.5, 0.99]);
  return { ...counts, p50, p99, moves: delays.length, elapsedUs, loadUs: user + system };
}
