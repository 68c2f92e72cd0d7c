import type { StoredRoom } from '../store/store.ts';
import type { ChildRecord, Room, RoomState, Table } from './model.ts';

/** Raise this with any change to the stored shapes, and teach `decode` to upgrade the old ones. */
const FORMAT = 1;

const ROOM = 'room';
const LIST = 'list';
const TABLE = 'table:';
const PINNED = 'pinned:';
const RECORD = 'record:';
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

  const tables = readAll<Table>(TABLE);
  for (const [id, pinned] of readAll<unknown>(PINNED)) Object.assign(tables.get(id)?.state ?? {}, { pinned });

  return {
    version: stored.version,
    room: read<Room>(stored.parts.get(ROOM)),
    tables,
    list: stored.parts.has(LIST) ? read<RoomState['list']>(stored.parts.get(LIST)) : undefined,
    records: readAll<ChildRecord>(RECORD),
    receipts: readAll<string[]>(RECEIPTS),
  };
}

/** State is never mutated, so a part has changed exactly when it is a different object. */
export function changedParts(before: RoomState | undefined, after: RoomState): Map<string, string | null> {
  const parts = new Map<string, string | null>();
  const write = (name: string, value: unknown): void => {
    parts.set(name, value === undefined ? null : JSON.stringify({ format: FORMAT, value }));
  };

  if (before?.room !== after.room) write(ROOM, after.room);
  if (before?.list !== after.list) write(LIST, after.list);
  for (const [id, was, now] of differences(before?.tables, after.tables)) {
    if (pinnedOf(was) !== pinnedOf(now)) write(PINNED + id, pinnedOf(now));
    write(TABLE + id, now && { ...now, state: { ...(now.state as object), pinned: undefined } });
  }
  for (const [id, , now] of differences(before?.records, after.records)) write(RECORD + id, now);
  for (const [id, , now] of differences(before?.receipts, after.receipts)) write(RECEIPTS + id, now);
  return parts;
}

/** A story can be large, so it is a part of its own, which a move does not write again. */
function pinnedOf(table: Table | undefined): unknown {
  return (table?.state as { pinned?: unknown } | undefined)?.pinned;
}

function* differences<Value>(
  before: ReadonlyMap<string, Value> | undefined,
  after: ReadonlyMap<string, Value>,
): Generator<[key: string, was: Value | undefined, now: Value | undefined]> {
  if (before === after) return;
  for (const [key, now] of after) if (before?.get(key) !== now) yield [key, before?.get(key), now];
  for (const [key, was] of before ?? []) if (!after.has(key)) yield [key, was, undefined];
}
