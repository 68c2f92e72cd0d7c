import { type Kysely, sql } from 'kysely';
import { GroupCommit, type WriteBatch } from './group-commit.ts';
import type { Schema } from './migrations.ts';
import type { Commit, Network, Outcome, Store, StoredRoom } from './store.ts';

/** What each database does in its own way. Every move goes through `write`, so that is plain SQL. */
export interface Engine {
  write: WriteBatch;
  afterRemoving(codes: string[]): unknown;
  network?: Network;
  close?(): unknown;
}

/** No room has this code, and with no parts it is never loaded or backed up. */
const PROBE = '-';
const CODES_AT_ONCE = 200;

export class SqlStore implements Store {
  readonly network?: Network;
  readonly #db: Kysely<Schema>;
  readonly #engine: Engine;
  readonly #commits: GroupCommit;

  constructor(db: Kysely<Schema>, engine: Engine) {
    this.network = engine.network;
    this.#db = db;
    this.#engine = engine;
    this.#commits = new GroupCommit(engine.write);
  }

  async load(code: string, since = 0): Promise<StoredRoom | undefined> {
    const rows = await this.#db
      .selectFrom('rooms')
      .innerJoin('room_parts', 'room_parts.code', 'rooms.code')
      .select(['kind', 'rooms.version', 'name'])
      .select(sql<string | null>`case when room_parts.version > ${since} then body end`.as('body'))
      .where('rooms.code', '=', code)
      .execute();
    const [first] = rows;
    if (!first) return undefined;
    const parts = new Map(rows.map(({ name, body }) => [name, body]));
    return { kind: first.kind, version: first.version, parts };
  }

  async versionOf(code: string): Promise<number> {
    const room = this.#db.selectFrom('rooms').select('version').where('code', '=', code);
    return (await room.executeTakeFirst())?.version ?? 0;
  }

  commit(commit: Commit): Promise<Outcome> {
    return this.#commits.add(commit);
  }

  async remove(code: string): Promise<void> {
    await this.#db.deleteFrom('rooms').where('code', '=', code).execute();
    await this.#engine.afterRemoving([code]);
  }

  /** A few at a time, so that moves get their turn in between. */
  async removeIdle(kinds: string[], since: number): Promise<number> {
    const idle = this.#db
      .selectFrom('rooms')
      .select('code')
      .where('kind', 'in', kinds)
      .where('changed_at', '<', since);
    const removal = this.#db
      .deleteFrom('rooms')
      .where('code', 'in', idle.limit(CODES_AT_ONCE))
      .where('changed_at', '<', since)
      .returning('code');
    for (let count = 0; ; ) {
      const removed = await removal.execute();
      if (removed.length === 0) return count;
      count += removed.length;
      await this.#engine.afterRemoving(removed.map(({ code }) => code));
      await new Promise(setImmediate);
    }
  }

  async codesAfter(code: string): Promise<string[]> {
    const later = this.#db.selectFrom('rooms').select('code').where('code', '>', code).orderBy('code');
    return (await later.limit(CODES_AT_ONCE).execute()).map((row) => row.code);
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
    if (!this.#commits.isFailing) return;
    // A full disk still answers reads, so after a failed write only a write will tell.
    const from = await this.versionOf(PROBE);
    await this.commit({ code: PROBE, kind: 'probe', from, to: from + 1, at: 0, parts: new Map() });
  }

  async close(): Promise<void> {
    await this.#commits.close();
    await this.#engine.close?.();
    await this.#db.destroy();
  }
}
