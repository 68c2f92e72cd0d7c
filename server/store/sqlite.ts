import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { Kysely, type SqliteDatabase, SqliteDialect, type SqliteStatement, sql } from 'kysely';
import Database from 'libsql';
import type { WriteBatch } from './group-commit.ts';
import { migrate, type Schema } from './migrations.ts';
import { SqlStore } from './sql-store.ts';
import type { Commit, Store } from './store.ts';

export const DATABASE_FILE = 'quote-quest.db';
const LOCK_FILE = 'server.lock';

/** A server asks for `sole`, since SQLite gives it no way to hear of another's moves. Other commands can share. */
export async function openSqlite(folder: string, { sole = false } = {}): Promise<Store> {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const unlock = sole ? lock(join(folder, LOCK_FILE)) : undefined;
  return openSqliteFile(join(folder, DATABASE_FILE), 'WAL', unlock).catch((error: unknown) => {
    unlock?.();
    throw error;
  });
}

/** In `DELETE` mode the database is always one file, as a backup should be. */
export async function openSqliteFile(
  path: string,
  journal: 'WAL' | 'DELETE',
  onClose = (): void => {},
): Promise<Store> {
  const file = new Database(path);
  try {
    const settings = [
      'busy_timeout=2000',
      `journal_mode=${journal}`,
      'synchronous=FULL',
      'foreign_keys=ON',
      'secure_delete=ON',
    ];
    for (const setting of settings) file.exec(`PRAGMA ${setting}`);
    const db = new Kysely<Schema>({ dialect: new SqliteDialect({ database: forKysely(file) }) });
    // Kysely opens no transaction for SQLite migrations, and a crash must not leave half of one.
    file.exec('BEGIN IMMEDIATE');
    await migrate(db);
    file.exec('COMMIT');
    return new SqlStore(db, {
      write: writer(file),
      // Old pages stay in the write-ahead log until it is emptied.
      afterRemoving: () => sql`PRAGMA wal_checkpoint(TRUNCATE)`.execute(db),
      close: onClose,
    });
  } catch (error) {
    if (file.inTransaction) file.exec('ROLLBACK');
    file.close();
    throw error;
  }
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

function writer(file: Database.Database): WriteBatch {
  const prepare = (query: string): SqliteStatement => guarded(file.prepare(query));
  const create = prepare(
    'INSERT INTO rooms (version, changed_at, code, kind) VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING',
  );
  const claim = prepare('UPDATE rooms SET version = ?, changed_at = ? WHERE code = ? AND version = ?');
  const drop = prepare('DELETE FROM room_parts WHERE code = ? AND name = ?');
  const put = prepare(`INSERT INTO room_parts (code, name, version, body) VALUES (?, ?, ?, ?)
    ON CONFLICT (code, name) DO UPDATE SET version = excluded.version, body = excluded.body`);

  function write({ code, kind, from, to, at, parts }: Commit): boolean {
    // The version goes first, so a conflict leaves nothing to undo and spoils no other room.
    const claimed = from === 0 ? create.run([to, at, code, kind]) : claim.run([to, at, code, from]);
    if (claimed.changes !== 1) return false;
    for (const [name, body] of parts) {
      if (body === null) drop.run([code, name]);
      else put.run([code, name, to, body]);
    }
    return true;
  }

  return (commits) => {
    file.exec('BEGIN IMMEDIATE');
    try {
      const stored = commits.map(write);
      file.exec('COMMIT');
      return stored;
    } catch (error) {
      // After some faults, a full disk among them, SQLite has already rolled back.
      if (file.inTransaction) file.exec('ROLLBACK');
      throw error;
    }
  };
}

/** Prepares each statement only once. */
function forKysely(file: Database.Database): SqliteDatabase {
  const prepared = new Map<string, SqliteStatement>();
  return {
    close: () => file.close(),
    prepare(query) {
      const statement = prepared.get(query) ?? guarded(file.prepare(query));
      prepared.set(query, statement);
      return statement;
    },
  };
}

/** The one place that binds values. */
function guarded(statement: Database.Statement): SqliteStatement {
  return {
    reader: statement.reader,
    all: (values) => statement.all(bindable(values)),
    run: (values) => statement.run(bindable(values)),
    iterate: (values) => statement.iterate(bindable(values)),
  };
}

/** libsql aborts the whole process when it is handed a boolean. */
function bindable(values: readonly unknown[]): readonly unknown[] {
  for (const value of values) {
    if (value !== null && typeof value !== 'string' && typeof value !== 'number') {
      throw new TypeError(`SQLite cannot store a ${typeof value}`);
    }
  }
  return values;
}
