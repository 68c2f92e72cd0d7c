import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { cleanUp } from './clean-up.ts';
import { ratios } from './report.ts';

/** Tries every variant in turn, run after run, so that a slow minute falls on all alike. */
export async function alternate(variants, { runs }, trial) {
  const results = [];
  for (let run = 1; run <= runs; run++) {
    const result = new Map();
    for (const variant of variants) {
      console.error(`  run ${run} of ${runs}: ${variant}`);
      result.set(variant, await trial(variant, run).finally(cleanUp));
    }
    results.push(result);
  }
  return results;
}

/**
 * Like `alternate`, with the baseline straight after ours in each case, if there is one.
 * `compare` gives ours ÷ baseline for each case, ready for `printFigures`.
 */
export async function alternateWithBaseline(cases, options, trial) {
  const names = options.baseline ? ['ours', 'baseline'] : ['ours'];
  const variants = new Map(cases.flatMap((one) => names.map((name) => [variantOf(one, name), [one, name]])));
  const runs = await alternate([...variants.keys()], options, (variant, run) =>
    trial(...variants.get(variant), run),
  );
  const compare = (what, pick) =>
    (options.baseline ? cases : []).map((one) => ({
      name: `${what}, ${one}`,
      values: ratios(runs, one, variantOf(one, 'baseline'), pick),
    }));
  return { runs, compare };
}

const variantOf = (one, name) => (name === 'ours' ? one : `${one}, ${name}`);

/**
 * Plays at `rate` moves a second, or without one as fast as the servers answer, and measures one window.
 * `label` names the profile.
 */
export async function measure({ servers, load, rate, label, databaseCpuUs = () => 0 }, options) {
  const profiled = options.profile ? servers.filter(({ name }) => name === 'ours') : [];
  async function read() {
    const [tally, ...cpu] = await Promise.all([load.ask('tally'), ...servers.map(({ ask }) => ask('cpuUs'))]);
    return { tally, serverUs: cpu.reduce((sum, us) => sum + us), databaseUs: databaseCpuUs() };
  }

  await load.ask('play', { rate });
  await sleep(options.warmUp * 1000);
  for (const server of profiled) await server.ask('startProfile');
  const before = await read();
  await sleep(options.seconds * 1000);
  const after = await read();
  for (const [index, server] of profiled.entries()) {
    mkdirSync(options.profile, { recursive: true });
    const node = profiled.length > 1 ? `-node${index + 1}` : '';
    await server.ask('saveProfile', join(options.profile, `${label}${node}.cpuprofile`));
  }
  await load.ask('rest');

  const { moves, elapsedUs, loadUs, ...counts } = after.tally;
  if (moves === 0) throw new Error(`No move was accepted in ${label}.`);
  const serverUs = after.serverUs - before.serverUs;
  return {
    ...counts,
    cpuPerMove: serverUs / moves,
    databasePerMove: (after.databaseUs - before.databaseUs) / moves,
    movesPerSecond: moves / (elapsedUs / 1e6),
    serverShare: serverUs / elapsedUs,
    loadShare: loadUs / elapsedUs,
  };
}
