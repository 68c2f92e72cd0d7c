import { Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import type { Logger } from 'pino';
import { migrate, type Opening, type Schema } from './migrations.ts';
import { CHANGES, PostgresNetwork } from './postgres-network.ts';
import { SqlStore } from './sql-store.ts';
import { CODES_AT_ONCE, type Commit, type Store, type StoredRoom } from './store.ts';

const CONNECTIONS = 4;

// A whole batch is one statement, and so one round trip with no transaction left open.
// Rooms are locked and made in order, or two nodes could each wait for the other.
const WRITE = `
  WITH commits AS (
    SELECT * FROM unnest($1::text[], $2::text[], $3::int[], $4::int[], $5::bigint[]) AS c (code, kind, was, version, at)
  ), locked AS (
    SELECT code FROM rooms WHERE code = ANY ($1) ORDER BY code FOR NO KEY UPDATE
  ), updated AS (
    UPDATE rooms SET version = c.version, changed_at = c.at FROM locked JOIN commits c USING (code)
    WHERE rooms.code = c.code AND rooms.version = c.was RETURNING rooms.code, rooms.version
  ), created AS (
    INSERT INTO rooms (code, kind, version, changed_at) SELECT code, kind, version, at FROM commits WHERE was = 0
    ORDER BY code ON CONFLICT DO NOTHING RETURNING code, version
  ), claimed AS (
    SELECT * FROM updated UNION ALL SELECT * FROM created
  ), parts AS (
    SELECT * FROM unnest($6::text[], $7::text[], $8::text[]) AS p (code, name, body) JOIN claimed USING (code)
  ), put AS (
    INSERT INTO room_parts (code, name, version, body) SELECT code, name, version, body FROM parts WHERE body IS NOT NULL
    ON CONFLICT (code, name) DO UPDATE SET version = excluded.version, body = excluded.body
  ), dropped AS (
    DELETE FROM room_parts USING parts
    WHERE room_parts.code = parts.code AND room_parts.name = parts.name AND parts.body IS NULL
  )
  SELECT code, pg_notify('${CHANGES}', code || ' ' || version) FROM claimed`;

export async function openPostgres(url: string, log: Logger, opening?: Opening): Promise<Store> {
  const settings: pg.ClientConfig = {
    connectionString: url,
    application_name: 'quote-quest',
    keepAlive: true,
    // A move is refused in good time, and does not hang, when the database has gone quiet.
    connectionTimeoutMillis: 3000,
    query_timeout: 10_000,
  };
  const pool = new pg.Pool({ ...settings, max: CONNECTIONS });
  // An error with no listener would end the process. The pool drops the connection by itself.
  const noteLoss = (error: Error): void => log.debug({ err: error }, 'A database connection was lost');
  pool.on('error', noteLoss).on('connect', (client) => client.on('error', noteLoss));

  const db = new Kysely<Schema>({ dialect: new PostgresDialect({ pool }) });
  // Kysely holds a lock while it migrates, so nodes that start together do it once.
  await migrate(db, opening).catch(async (error: unknown) => {
    await pool.end();
    throw error;
  });

  async function write(commits: Commit[]): Promise<boolean[]> {
    const parts = commits.flatMap(({ code, parts }) => [...parts].map(([name, body]) => [code, name, body]));
    const values = [
      ...(['code', 'kind', 'from', 'to', 'at'] as const).map((key) => commits.map((commit) => commit[key])),
      ...[0, 1, 2].map((column) => parts.map((part) => part[column])),
    ];
    const { rows } = await pool.query<{ code: string }>({ name: 'write', text: WRITE, values });
    const claimed = new Set(rows.map(({ code }) => code));
    return commits.map(({ code }) => claimed.has(code));
  }

  async function load(code: string, since = 0): Promise<StoredRoom | undefined> {
    const rows = await db
      .selectFrom('rooms')
      .innerJoin('room_parts', 'room_parts.code', 'rooms.code')
      .select(['kind', 'rooms.version', 'name'])
      .select(sql<string | null>`case when room_parts.version > ${since} then body end`.as('body'))
      .where('rooms.code', '=', code)
      .execute();
    const [first] = rows;
    const parts = new Map(rows.map(({ name, body }) => [name, body]));
    return first && { kind: first.kind, version: first.version, parts };
  }

  async function codesAfter(code: string): Promise<string[]> {
    const later = db.selectFrom('rooms').select('code').where('code', '>', code).orderBy('code');
    return (await later.limit(CODES_AT_ONCE).execute()).map((row) => row.code);
  }

  const network = new PostgresNetwork(settings, pool, log);
  return new SqlStore(db, {
    write,
    load,
    codesAfter,
    afterRemoving: (codes) => network.announceRemoval(codes),
    network,
    close: () => network.close(),
  });
}
