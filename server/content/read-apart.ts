import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { ColumnChoice, ReadList } from '../../shared/lists.ts';
import type { Refusal } from '../../shared/refusal.ts';
import { refusals } from '../../shared/text/refusals.ts';

const MOST_WAITING = 8;
const GIVE_UP_MS = 30_000;

/** Reads lists one at a time in another thread, so that a big one holds up no game. */
export function listReader(): typeof readInWorker {
  let queue: Promise<unknown> = Promise.resolve();
  let waiting = 0;
  return async (bytes, columns) => {
    if (waiting >= MOST_WAITING) return refusals.tooFast(`${MOST_WAITING} lists being read at once`);
    waiting += 1;
    const reading = queue.then(() => readInWorker(bytes, columns));
    queue = reading;
    return reading.finally(() => {
      waiting -= 1;
    });
  };
}

async function readInWorker(bytes: Uint8Array, columns?: ColumnChoice): Promise<ReadList | Refusal> {
  const options = {
    workerData: { bytes, columns },
    execArgv: [],
    resourceLimits: { maxOldGenerationSizeMb: 1024 },
  };
  const worker = new Worker(new URL('list-worker.js', import.meta.url), options);
  try {
    const [{ list, fault }] = await once(worker, 'message', { signal: AbortSignal.timeout(GIVE_UP_MS) });
    return list ?? refusals.badList(fault);
  } catch {
    return refusals.unreadableList;
  } finally {
    await worker.terminate();
  }
}
