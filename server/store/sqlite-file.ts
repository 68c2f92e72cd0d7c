import type { SqliteStatement } from 'kysely';
import Database from 'libsql';

export type LogMode = 'WAL' | 'DELETE';

export function connect(path: string, mode: LogMode): Database.Database {
  const file = new Database(path);
  const settings = [
    'busy_timeout=2000',
    `journal_mode=${mode}`,
    'synchronous=FULL',
    'foreign_keys=ON',
    'secure_delete=ON',
    'temp_store=MEMORY',
  ];
  try {
    for (const setting of settings) file.exec(`PRAGMA ${setting}`);
    return file;
  } catch (error) {
    file.close();
    throw error;
  }
}

export function inTransaction<Result>(file: Database.Database, work: () => Result): Result {
  file.exec('BEGIN IMMEDIATE');
  try {
    const result = work();
    file.exec('COMMIT');
    return result;
  } catch (error) {
    // After some faults, a full disk among them, SQLite has already rolled back.
    if (file.inTransaction) file.exec('ROLLBACK');
    throw error;
  }
}

/** The one place that binds values. */
export function prepare(file: Database.Database, query: string): SqliteStatement {
  const statement = file.prepare(query);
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
