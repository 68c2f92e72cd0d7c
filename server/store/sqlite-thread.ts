import { Worker } from 'node:worker_threads';
import type { WriteBatch } from './group-commit.ts';

/** Writes in another thread, so that waiting for the disk holds up nothing else. It takes one batch at a time. */
export function writerThread(path: string): { write: WriteBatch; close(): Promise<unknown> } {
  let worker: Worker | undefined;
  /** Takes the outcomes, or why there are none. */
  let settle: ((reply: boolean[] | string) => void) | undefined;

  function start(): Worker {
    const started = new Worker(new URL('sqlite-worker.js', import.meta.url), {
      workerData: path,
      execArgv: [],
    });
    const lost = (why: unknown): void => {
      if (worker !== started) return;
      worker = undefined;
      settle?.(`The thread that writes has ended (${why})`);
    };
    return started
      .on('message', (reply) => settle?.(reply))
      .on('error', lost)
      .on('exit', lost);
  }
  worker = start();

  return {
    write: (commits) =>
      new Promise((resolve, reject) => {
        settle = (reply) => (typeof reply === 'string' ? reject(new Error(reply)) : resolve(reply));
        worker ??= start();
        worker.postMessage(commits);
      }),
    close: async () => worker?.terminate(),
  };
}
