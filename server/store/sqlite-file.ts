import { resolve } from 'node:path';
import type { SqliteStatement } from 'kysely';
import { type DriverDatabase, type DriverStatement, loadDriver, type Value } from './sqlite-drivers.ts';

export type LogMode = 'WAL' | 'DELETE';

/** The errors that callers tell apart, by SQLite's primary result code. */
const ERROR_CODES: Record<number, string> = { 5: 'SQLITE_BUSY', 11: 'SQLITE_CORRUPT' };
const RETURNS_ROWS = /^\s*(select|with|pragma)\b|\breturning\b/i;

/** The one place that opens a SQLite file. It behaves the same on either driver. */
export class SqliteFile {
  readonly #driver = loadDriver();
  /** No statement is held anywhere else, so that closing lets go of them all. */
  readonly #statements = new Map<string, DriverStatement>();
  #database?: DriverDatabase;

  constructor(path: string) {
    // Or a name that starts with "file:" would be read as a URL.
    this.#database = new this.#driver.Database(resolve(path));
  }

  exec(query: string): void {
    this.#use((database) => database.exec(query));
  }

  /** A query is compiled once, when it is first run. */
  prepare(query: string): SqliteStatement {
    const compiled = (database: DriverDatabase): DriverStatement => {
      const statement = this.#statements.get(query) ?? database.prepare(query);
      this.#statements.set(query, statement);
      return statement;
    };
    const all = (values: readonly unknown[]): unknown[] =>
      this.#use((database) => compiled(database).all(...bindable(values)));
    return {
      reader: RETURNS_ROWS.test(query),
      all,
      run: (values) => this.#use((database) => compiled(database).run(...bindable(values))),
      iterate: (values) => all(values).values(),
    };
  }

  transaction<Result>(work: () => Result): Result {
    this.exec('BEGIN IMMEDIATE');
    try {
      const result = work();
      this.exec('COMMIT');
      return result;
    } catch (error) {
      this.rollBack();
      throw error;
    }
  }

  rollBack(): void {
    try {
      this.exec('ROLLBACK');
    } catch {
      // After some faults, a full disk among them, SQLite has already rolled back.
    }
  }

  /** Once this resolves, the file can be renamed or deleted, on Windows too. */
  async close(): Promise<void> {
    const hadStatements = this.#statements.size > 0;
    this.#statements.clear();
    this.#database?.close();
    this.#database = undefined;
    if (hadStatements) await this.#driver.release?.();
  }

  #use<Result>(work: (database: DriverDatabase) => Result): Result {
    if (!this.#database) throw new Error('The database is closed');
    try {
      return work(this.#database);
    } catch (error) {
      const code = ERROR_CODES[(this.#driver.resultCode(error) ?? 0) & 0xff];
      throw code ? Object.assign(error as Error, { code }) : error;
    }
  }
}

export function configure(file: SqliteFile, mode: LogMode): void {
  const settings = [
    'busy_timeout=2000',
    // On macOS a plain sync leaves the data in the drive's cache. Other systems ignore this.
    'fullfsync=ON',
    `journal_mode=${mode}`,
    'synchronous=FULL',
    'foreign_keys=ON',
    'secure_delete=ON',
    'temp_store=MEMORY',
  ];
  for (const setting of settings) file.exec(`PRAGMA ${setting}`);
}

/** libsql aborts the whole process when it is handed a boolean. */
function bindable(values: readonly unknown[]): readonly Value[] {
  for (const value of values) {
    if (value !== null && typeof value !== 'string' && typeof value !== 'number') {
      throw new TypeError(`SQLite cannot store a ${typeof value}`);
    }
  }
  return values as readonly Value[];
}
