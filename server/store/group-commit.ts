import type { Commit, Outcome } from './store.ts';

/** Writes these in one transaction, and says which were stored. No two are for one room. */
export type WriteBatch = (commits: Commit[]) => boolean[] | Promise<boolean[]>;

interface Waiting {
  commit: Commit;
  resolve(outcome: Outcome): void;
  reject(error: unknown): void;
}

/** Commits made in one turn of the event loop, or while a write is under way, share one sync of the disk. */
export class GroupCommit {
  readonly #write: WriteBatch;
  #waiting: Waiting[] = [];
  #busy = false;

  constructor(write: WriteBatch) {
    this.#write = write;
  }

  add(commit: Commit): Promise<Outcome> {
    if (!this.#busy) setImmediate(() => this.#flush());
    this.#busy = true;
    return new Promise((resolve, reject) => this.#waiting.push({ commit, resolve, reject }));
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
      for (const [at, one] of batch.entries()) one.resolve(stored[at] ? 'stored' : 'conflict');
    } catch (error) {
      for (const one of batch) one.reject(error);
    }
    this.#busy = this.#waiting.length > 0;
    if (this.#busy) setImmediate(() => this.#flush());
  }
}
