import { Worker } from 'node:worker_threads';
import workerpool from 'workerpool';
import { LIMITS } from '../../shared/limits.ts';
import { FileFault } from '../user-error.ts';
import { JOBS, type Jobs } from './jobs.ts';

/** The server has to take in whatever is sent back. */
const LONGEST_REPLY = 24 * 1024 * 1024;

// A job holds the main thread, and V8's own limit does not count buffers, so another thread keeps watch.
const WATCHDOG = `
  const { parentPort, workerData: mostBytes } = require('node:worker_threads');
  let watch;
  parentPort.on('message', (ms) => {
    clearInterval(watch);
    const deadline = performance.now() + ms;
    const isOver = () => performance.now() > deadline || process.memoryUsage.rss() > mostBytes;
    if (ms > 0) watch = setInterval(() => isOver() && process.kill(process.pid, 'SIGKILL'), 20);
  });`;
const watchdog = new Worker(WATCHDOG, {
  eval: true,
  execArgv: [],
  workerData: LIMITS.readingMegabytes * 1024 * 1024,
});
watchdog.unref();

async function run(name: keyof Jobs, terms: unknown[], seconds: number): Promise<unknown> {
  const job = (await JOBS[name]()) as (...terms: unknown[]) => unknown;
  watchdog.postMessage(seconds * 1000);
  try {
    const reply = await job(...terms);
    if (JSON.stringify(reply).length > LONGEST_REPLY) process.exit(1);
    return reply;
  } catch (error) {
    if (error instanceof FileFault) return error.refusal;
    throw error;
  } finally {
    watchdog.postMessage(0);
  }
}

workerpool.worker({ run });
