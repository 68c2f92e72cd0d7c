import type { SqliteStatement } from 'kysely';
import type Database from 'libsql';
import { prepare } from './sqlite-file.ts';
import type { Commit } from './store.ts';

type Row = readonly (string | number)[];

/** A call into libsql costs more than the row that it writes, so rows go in together. */
const ROWS_AT_ONCE = 32;

/** Writes to the rooms' own rows, inside the caller's transaction, and gives the codes that had no conflict. */
export type RowWriter = (commits: Commit[]) => Set<string>;

export function rowWriter(file: Database.Database): RowWriter {
  /** Runs a statement over any number of rows, and gives the codes that it returns. */
  function forRows(query: (values: string) => string): (rows: Row[]) => string[] {
    const statements: SqliteStatement[] = [];
    return (rows) => {
      const codes: string[] = [];
      for (let from = 0; from < rows.length; from += ROWS_AT_ONCE) {
        const some = rows.slice(from, from + ROWS_AT_ONCE);
        statements[some.length] ??= prepare(file, query(some.map((row) => `(${row.map(() => '?')})`).join()));
        const statement = statements[some.length] as SqliteStatement;
        const values = ([] as Row).concat(...some);
        if (!statement.reader) statement.run(values);
        else for (const row of statement.all(values)) codes.push((row as { code: string }).code);
      }
      return codes;
    };
  }
  const create = forRows(
    (values) =>
      `INSERT INTO rooms (code, kind, version, changed_at) VALUES ${values} ON CONFLICT DO NOTHING RETURNING code`,
  );
  // For one step this is plain compare-and-set. A backlog of several may have been replayed in part.
  const claim = forRows(
    (values) => `UPDATE rooms SET version = column3, changed_at = column4 FROM (VALUES ${values})
      WHERE code = column1 AND version >= column2 AND version < column3 RETURNING code`,
  );
  const put = forRows(
    (values) => `INSERT INTO room_parts (code, name, version, body) VALUES ${values}
      ON CONFLICT (code, name) DO UPDATE SET version = excluded.version, body = excluded.body`,
  );
  const drop = prepare(file, 'DELETE FROM room_parts WHERE code = ? AND name = ?');

  return (commits) => {
    // The versions go first, so a conflict leaves nothing to undo and spoils no other room.
    const claimed = new Set([
      ...create(
        commits.filter(({ from }) => from === 0).map(({ code, kind, to, at }) => [code, kind, to, at]),
      ),
      ...claim(commits.filter(({ from }) => from > 0).map(({ code, from, to, at }) => [code, from, to, at])),
    ]);
    const rows: Row[] = [];
    for (const { code, to, parts } of commits) {
      if (!claimed.has(code)) continue;
      for (const [name, body] of parts) {
        if (body === null) drop.run([code, name]);
        else rows.push([code, name, to, body]);
      }
    }
    put(rows);
    return claimed;
  };
}
