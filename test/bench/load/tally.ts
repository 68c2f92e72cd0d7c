/** What the bots have seen since it was last read. */
export const tally = blank();

function blank() {
  return { delays: [], games: 0, rounds: 0, refused: 0, since: performance.now(), cpu: process.cpuUsage() };
}

export function readTally() {
  const { delays, since, cpu, ...counts } = tally;
  const { user, system } = process.cpuUsage(cpu);
  const elapsedUs = (performance.now() - since) * 1000;
  Object.assign(tally, blank());

  const sorted = Float64Array.from(delays).sort();
  const percentile = (share) => sorted[Math.ceil(sorted.length * share) - 1];
  const latency = { p50: percentile(0.5), p99: percentile(0.99) };
  return { ...counts, ...latency, moves: delays.length, elapsedUs, loadUs: user + system };
}
