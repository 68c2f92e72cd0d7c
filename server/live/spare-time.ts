import { performance } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';

const SHARE = 0.08;
/** A server that never catches up must still send its overviews. */
const WAIT_FOR_LULL_MS = 20;

/** Runs tasks in order, each when the process has caught up, and in at most a small share of its time. */
export class SpareTime {
  #queue: Promise<unknown> = Promise.resolve();

  run(task: () => void): void {
    this.#queue = this.#queue.then(async () => {
      await lull();
      const startedAt = performance.now();
      task();
      await rest((performance.now() - startedAt) * (1 / SHARE - 1));
    });
  }
}

const rest = (ms: number): Promise<void> => sleep(ms, undefined, { ref: false });

/** The event loop's idle time grows only while it has nothing to do. */
async function lull(): Promise<void> {
  const until = performance.now() + WAIT_FOR_LULL_MS;
  const { idleTime } = performance.nodeTiming;
  do await rest(1);
  while (performance.nodeTiming.idleTime === idleTime && performance.now() < until);
}
