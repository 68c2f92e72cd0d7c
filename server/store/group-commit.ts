import { setTimeout as sleep } from 'node:timers/promises';
import type { Commit, Outcome } from './store.ts';

/** Writes these in one transaction, and says which were stored. No two are for one room. */
export type WriteBatch = (commits: Commit[]) => boolean[] | Promise<boolean[]>;

interface Waiting {
  commit: Commit;
  resolve(outcome: Outcome): void;
  reject(error: unknown): void;
}

/** Commits made at about the same moment share one transaction, and so one sync of the disk. */
export class GroupCommit {
  /** Whether the latest write failed. */
  isFailing = false;
  readonly #write: WriteBatch;
  #waiting: Waiting[] = [];
  #busy = false;
  #closed = false;

  constructor(write: WriteBatch) {
    this.#write = write;
  }

  add(commit: Commit): Promise<Outcome> {
    if (this.#closed) return Promise.reject(new Error('The store is closed'));
    if (!this.#busy) this.#flushSoon();
    return new Promise((resolve, reject) => this.#waiting.push({ commit, resolve, reject }));
  }

  /** Finishes the commits in hand, and rejects any later one. */
  async close(): Promise<void> {
    this.#closed = true;
    while (this.#busy) await sleep(1);
  }

  async #flush(): Promise<void> {
    const batch: Waiting[] = [];
    const codes = new Set<string>();
    for (const one of this.#waiting.splice(0)) {
      (codes.has(one.commit.code) ? this.#waiting : batch).push(one);
      codes.add(one.commit.code);
    }
    try {
      const stored = await this.#write(batch.map(({ commit }) => commit));
      this.isFailing = false;
      for (const [at, one] of batch.entries()) one.resolve(stored[at] ? 'stored' : 'conflict');
    } catch (error) {
      this.isFailing = true;
      for (const one of batch) one.reject(error);
    }
    this.#busy = false;
    if (this.#waiting.length > 0) this.#flushSoon();
  }

  #flushSoon(): void {
    this.#busy = true;
    setImmediate(() => this.#flush());
  }
}
