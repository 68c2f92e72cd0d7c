import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { Kysely, type SqliteDatabase, SqliteDialect, type SqliteStatement, sql } from 'kysely';
import Database from 'libsql';
import { migrate, type Schema } from './migrations.ts';
import { SqlStore } from './sql-store.ts';
import { connect, type Journal, prepare } from './sqlite-file.ts';
import { writerThread } from './sqlite-thread.ts';
import { sqliteWriter } from './sqlite-writer.ts';
import type { Store } from './store.ts';

export const DATABASE_FILE = 'quote-quest.db';
const LOCK_FILE = 'server.lock';
/** A small batch is mostly waiting for the disk, which a thread can do. A large one costs too much to hand over. */
const LARGE_BATCH = 12;

/**
 * A server asks for `sole`, since SQLite gives it no way to hear of another's moves.
 * Other commands can share the folder with it.
 */
export async function openSqlite(folder: string, { sole = false } = {}): Promise<Store> {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const path = join(folder, DATABASE_FILE);
  if (!sole) return openSqliteFile(path, 'WAL');

  const unlock = lock(join(folder, LOCK_FILE));
  try {
    const { db, file } = await migrated(path, 'WAL');
    const [here, thread] = [sqliteWriter(file), writerThread(path)];
    return new SqlStore(db, {
      write: (commits) => (commits.length < LARGE_BATCH ? thread.write : here)(commits),
      afterRemoving: scrubber(db),
      close: () => thread.close().then(unlock),
    });
  } catch (error) {
    unlock();
    throw error;
  }
}

/** In `DELETE` mode the database is always one file, as a backup should be. */
export async function openSqliteFile(path: string, journal: Journal): Promise<Store> {
  const { db, file } = await migrated(path, journal);
  return new SqlStore(db, { write: sqliteWriter(file), afterRemoving: scrubber(db) });
}

async function migrated(
  path: string,
  journal: Journal,
): Promise<{ db: Kysely<Schema>; file: Database.Database }> {
  const file = connect(path, journal);
  try {
    const db = new Kysely<Schema>({ dialect: new SqliteDialect({ database: forKysely(file) }) });
    // Kysely opens no transaction for SQLite migrations, and a crash must not leave half of one.
    file.exec('BEGIN IMMEDIATE');
    await migrate(db);
    file.exec('COMMIT');
    return { db, file };
  } catch (error) {
    if (file.inTransaction) file.exec('ROLLBACK');
    file.close();
    throw error;
  }
}

/** Deleted rows stay in the write-ahead log until it is emptied. */
function scrubber(db: Kysely<Schema>): () => Promise<unknown> {
  return () => sql`PRAGMA wal_checkpoint(TRUNCATE)`.execute(db);
}

/** An open transaction on an empty database is a lock that the system lets go of, however the process ends. */
function lock(path: string): () => void {
  const file = new Database(path);
  try {
    file.exec('PRAGMA journal_mode=MEMORY; BEGIN EXCLUSIVE');
  } catch (error) {
    file.close();
    if ((error as { code?: string }).code !== 'SQLITE_BUSY') throw error;
    throw new Error(
      'another Quote Quest server is using it, so stop that one or choose another --data folder',
    );
  }
  return () => {
    file.exec('ROLLBACK');
    file.close();
  };
}

/** Prepares each statement only once. */
function forKysely(file: Database.Database): SqliteDatabase {
  const prepared = new Map<string, SqliteStatement>();
  return {
    close: () => file.close(),
    prepare(query) {
      const statement = prepared.get(query) ?? prepare(file, query);
      prepared.set(query, statement);
      return statement;
    },
  };
}
