import type { StoredRoom } from '../store/store.ts';
import type { Room, RoomState, Table } from './model.ts';

/** Raise this with any change to the stored shapes, and teach `decode` to upgrade the old ones. */
const FORMAT = 1;

const ROOM = 'room';
const TABLE = 'table:';
const RECEIPTS = 'receipts:';

export function decode(stored: StoredRoom): RoomState {
  const read = <Value>(body: string | undefined): Value => {
    const { format, value } = JSON.parse(body ?? '{}');
    if (format !== FORMAT) throw new Error(`Stored format ${format} is not one that this version reads`);
    return value;
  };
  const readAll = <Value>(prefix: string): Map<string, Value> =>
    new Map(
      [...stored.parts]
        .filter(([name]) => name.startsWith(prefix))
        .map(([name, body]) => [name.slice(prefix.length), read<Value>(body)]),
    );

  return {
    version: stored.version,
    room: read<Room>(stored.parts.get(ROOM)),
    tables: readAll<Table>(TABLE),
    receipts: readAll<string[]>(RECEIPTS),
  };
}

/** State is never mutated, so a part has changed exactly when it is a different object. */
export function changedParts(before: RoomState | undefined, after: RoomState): Map<string, string | null> {
  const parts = new Map<string, string | null>();
  const write = (name: string, value: unknown): unknown =>
    parts.set(name, JSON.stringify({ format: FORMAT, value }));
  const compare = (
    prefix: string,
    now: ReadonlyMap<string, unknown>,
    was?: ReadonlyMap<string, unknown>,
  ): void => {
    for (const [key, value] of now) if (was?.get(key) !== value) write(prefix + key, value);
    for (const key of was?.keys() ?? []) if (!now.has(key)) parts.set(prefix + key, null);
  };

  if (before?.room !== after.room) write(ROOM, after.room);
  compare(TABLE, after.tables, before?.tables);
  compare(RECEIPTS, after.receipts, before?.receipts);
  return parts;
}
