import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { Kysely, type SqliteDatabase, SqliteDialect, type SqliteStatement, sql } from 'kysely';
import Database from 'libsql';
import { migrate, type Schema } from './migrations.ts';
import { SqlStore } from './sql-store.ts';
import type { Store } from './store.ts';

export const DATABASE_FILE = 'quote-quest.db';

export async function openSqlite(folder: string): Promise<Store> {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const file = new Database(join(folder, DATABASE_FILE));
  try {
    for (const setting of [
      'busy_timeout=2000',
      'journal_mode=WAL',
      'synchronous=FULL',
      'foreign_keys=ON',
      'secure_delete=ON',
    ]) {
      file.exec(`PRAGMA ${setting}`);
    }
    const db = new Kysely<Schema>({ dialect: new SqliteDialect({ database: forKysely(file) }) });
    // Kysely opens no transaction for SQLite migrations, and a crash must not leave half of one.
    file.exec('BEGIN IMMEDIATE');
    await migrate(db);
    file.exec('COMMIT');
    // Old pages stay in the write-ahead log until it is emptied.
    return new SqlStore(db, () => sql`PRAGMA wal_checkpoint(TRUNCATE)`.execute(db));
  } catch (error) {
    if (file.inTransaction) file.exec('ROLLBACK');
    file.close();
    throw error;
  }
}

/** The one place that binds values. It also prepares each statement only once. */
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
