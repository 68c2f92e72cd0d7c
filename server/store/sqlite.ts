import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { Kysely, type SqliteDatabase, SqliteDialect, type SqliteStatement } from 'kysely';
import Database from 'libsql';
import { migrate, NO_GAMES, type Opening, type Schema } from './migrations.ts';
import { SqlStore } from './sql-store.ts';
import { sqliteEngine } from './sqlite-engine.ts';
import { connect, type LogMode, prepare } from './sqlite-file.ts';
import { replayJournal } from './sqlite-journal.ts';
import { isDamage, type Store } from './store.ts';

export const DATABASE_FILE = 'quote-quest.db';
const LOCK_FILE = 'server.lock';

interface SqliteOpening extends Opening {
  /** For a server, since SQLite gives it no way to hear of another's moves. Other commands can share the folder. */
  sole?: boolean;
}

export async function openSqlite(folder: string, opening: SqliteOpening = {}): Promise<Store> {
  const path = join(folder, DATABASE_FILE);
  if (opening.asFound && !existsSync(path)) throw new Error(`${NO_GAMES}, so check --data`);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const unlock = opening.sole ? lock(join(folder, LOCK_FILE)) : undefined;
  return openFile(path, 'WAL', opening, unlock).catch((error: unknown) => {
    unlock?.();
    throw error;
  });
}

/** In `DELETE` mode the database is always one file, as a backup should be. */
export function openBackup(path: string): Promise<Store> {
  return openFile(path, 'DELETE', {});
}

async function openFile(
  path: string,
  mode: LogMode,
  opening: SqliteOpening,
  onClose?: () => void,
): Promise<Store> {
  const file = connect(path, mode);
  try {
    const db = new Kysely<Schema>({ dialect: new SqliteDialect({ database: forKysely(file, onClose) }) });
    await bringUpToDate(file, db, opening).catch((error: unknown) => {
      // A backup must still reach the healthy rooms.
      if (!opening.asFound || !isDamage(error)) throw error;
    });
    return new SqlStore(db, sqliteEngine(file, path));
  } catch (error) {
    file.close();
    throw error;
  }
}

async function bringUpToDate(file: Database.Database, db: Kysely<Schema>, opening: Opening): Promise<void> {
  // Kysely opens no transaction for SQLite migrations, and a crash must not leave half of one.
  file.exec('BEGIN IMMEDIATE');
  try {
    await migrate(db, opening);
    file.exec('COMMIT');
  } finally {
    if (file.inTransaction) file.exec('ROLLBACK');
  }
  replayJournal(file);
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
function forKysely(file: Database.Database, onClose?: () => void): SqliteDatabase {
  const prepared = new Map<string, SqliteStatement>();
  return {
    close() {
      file.close();
      onClose?.();
    },
    prepare(query) {
      const statement = prepared.get(query) ?? prepare(file, query);
      prepared.set(query, statement);
      return statement;
    },
  };
}
