import { setTimeout as sleep } from 'node:timers/promises';

const SHARE = 0.08;

/** Runs tasks in order, resting after each, so that together they take at most a small share of the process's time. */
export class SpareTime {
  #queue: Promise<unknown> = Promise.resolve();

  run(task: () => void): void {
    this.#queue = this.#queue.then(() => {
      const startedAt = performance.now();
      task();
      return sleep((performance.now() - startedAt) * (1 / SHARE - 1), undefined, { ref: false });
    });
  }
}
