import { type Kysely, sql, type Transaction } from 'kysely';
import type { Schema } from './migrations.ts';
import type { Commit, Store, StoredRoom } from './store.ts';

type Outcome = Awaited<ReturnType<Store['commit']>>;

interface Waiting {
  commit: Commit;
  resolve(outcome: Outcome): void;
  reject(error: unknown): void;
}

export class SqlStore implements Store {
  readonly #db: Kysely<Schema>;
  readonly #scrub: () => Promise<unknown>;
  #waiting: Waiting[] = [];

  /** `scrub` clears whatever copies of deleted rows the database keeps. */
  constructor(db: Kysely<Schema>, scrub: () => Promise<unknown>) {
    this.#db = db;
    this.#scrub = scrub;
  }

  async load(code: string): Promise<StoredRoom | undefined> {
    const rows = await this.#db
      .selectFrom('rooms')
      .innerJoin('room_parts', 'room_parts.code', 'rooms.code')
      .select(['rooms.version', 'name', 'body'])
      .where('rooms.code', '=', code)
      .execute();
    return rows[0] && { version: rows[0].version, parts: new Map(rows.map((row) => [row.name, row.body])) };
  }

  async versionOf(code: string): Promise<number> {
    return (
      (await this.#db.selectFrom('rooms').select('version').where('code', '=', code).executeTakeFirst())
        ?.version ?? 0
    );
  }

  /** Commits made in one turn of the event loop share a transaction, and so one sync of the disk. */
  commit(commit: Commit): Promise<Outcome> {
    if (this.#waiting.length === 0) setImmediate(() => this.#flush());
    return new Promise((resolve, reject) => this.#waiting.push({ commit, resolve, reject }));
  }

  async remove(code: string): Promise<void> {
    await this.#db.deleteFrom('rooms').where('code', '=', code).execute();
    await this.#scrub();
  }

  async removeIdle(kinds: string[], since: number): Promise<number> {
    const idle = this.#db.deleteFrom('rooms').where('kind', 'in', kinds).where('changed_at', '<', since);
    const removed = Number((await idle.executeTakeFirst()).numDeletedRows);
    if (removed > 0) await this.#scrub();
    return removed;
  }

  async weigh(kind: string): Promise<number> {
    const { bytes } = await this.#db
      .selectFrom('room_parts')
      .select(sql`sum(octet_length(body))`.as('bytes'))
      .where('code', 'in', this.#db.selectFrom('rooms').select('code').where('kind', '=', kind))
      .executeTakeFirstOrThrow();
    return Number(bytes);
  }

  async ping(): Promise<void> {
    await this.#db.selectFrom('rooms').select('code').limit(1).execute();
  }

  close(): Promise<void> {
    return this.#db.destroy();
  }

  async #flush(): Promise<void> {
    const batch = this.#waiting;
    this.#waiting = [];
    try {
      const stored = new Set<Waiting>();
      await this.#db.transaction().execute(async (transaction) => {
        for (const one of batch) if (await write(transaction, one.commit)) stored.add(one);
      });
      for (const one of batch) one.resolve(stored.has(one) ? 'stored' : 'conflict');
    } catch (error) {
      for (const one of batch) one.reject(error);
    }
  }
}

async function write(db: Transaction<Schema>, commit: Commit): Promise<boolean> {
  // The version goes first, so a conflict leaves nothing to undo and spoils no other room.
  if (!(await claimVersion(db, commit))) return false;

  const { code } = commit;
  const version = commit.from + 1;
  for (const [name, body] of commit.parts) {
    if (body === null) {
      await db.deleteFrom('room_parts').where('code', '=', code).where('name', '=', name).execute();
    } else {
      await db
        .insertInto('room_parts')
        .values({ code, name, version, body })
        .onConflict((conflict) => conflict.columns(['code', 'name']).doUpdateSet({ version, body }))
        .execute();
    }
  }
  return true;
}

async function claimVersion(db: Transaction<Schema>, { code, kind, from, at }: Commit): Promise<boolean> {
  const next = { version: from + 1, changed_at: at };
  if (from === 0) {
    const result = await db
      .insertInto('rooms')
      .values({ code, kind, ...next })
      .onConflict((conflict) => conflict.doNothing())
      .executeTakeFirst();
    return result.numInsertedOrUpdatedRows === 1n;
  }
  const result = await db
    .updateTable('rooms')
    .set(next)
    .where('code', '=', code)
    .where('version', '=', from)
    .executeTakeFirst();
  return result.numUpdatedRows === 1n;
}
