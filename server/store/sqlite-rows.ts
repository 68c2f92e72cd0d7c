import type Database from 'libsql';
import { prepare } from './sqlite-file.ts';
import type { Commit } from './store.ts';

/** Writes one commit inside the caller's transaction. False if it is in conflict. */
export type RowWriter = (commit: Commit) => boolean;

export function rowWriter(file: Database.Database): RowWriter {
  const create = prepare(
    file,
    'INSERT INTO rooms (code, kind, version, changed_at) VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING',
  );
  const claim = prepare(file, 'UPDATE rooms SET version = ?, changed_at = ? WHERE code = ? AND version = ?');
  const put = prepare(
    file,
    `INSERT INTO room_parts (code, name, version, body) VALUES (?, ?, ?, ?)
      ON CONFLICT (code, name) DO UPDATE SET version = excluded.version, body = excluded.body`,
  );
  const drop = prepare(file, 'DELETE FROM room_parts WHERE code = ? AND name = ?');

  return ({ code, kind, from, to, at, parts }) => {
    // The version goes first, so a conflict leaves nothing to undo and spoils no other room.
    const { changes } = from === 0 ? create.run([code, kind, to, at]) : claim.run([to, at, code, from]);
    if (changes === 0) return false;
    for (const [name, body] of parts) {
      if (body === null) drop.run([code, name]);
      else put.run([code, name, to, body]);
    }
    return true;
  };
}
