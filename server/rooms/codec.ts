import { createHash } from 'node:crypto';
import type { StoredRoom } from '../store/store.ts';
import type { ChildRecord, Draft, Room, RoomState, Table } from './model.ts';

/** Raise this with any change to the stored shapes, and teach `decode` to upgrade the old ones. */
const FORMAT = 1;

const ROOM = 'room';
const LIST = 'list';
const STORY = 'story';
const DRAFT = 'draft:';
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

  const pins = readAll<object>(PINNED);
  for (const [name, pinned] of pins) pinNames.set(pinned, name);
  const tables = new Map<string, Table>();
  for (const [id, { pin = id, ...table }] of readAll<Table & { pin?: string }>(TABLE)) {
    if (pins.has(pin)) Object.assign(table.state as object, { pinned: pins.get(pin) });
    tables.set(id, table);
  }
  const optional = <Value>(name: string): Value | undefined =>
    stored.parts.has(name) ? read<Value>(stored.parts.get(name)) : undefined;

  return {
    version: stored.version,
    room: read<Room>(stored.parts.get(ROOM)),
    tables,
    list: optional(LIST),
    story: optional(STORY),
    drafts: readAll<Draft>(DRAFT),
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
  if (before?.story !== after.story) write(STORY, after.story);
  let pinsMoved = false;
  for (const [id, was, now] of differences(before?.tables, after.tables)) {
    const pinned = pinnedOf(now);
    pinsMoved ||= pinnedOf(was) !== pinned;
    write(
      TABLE + id,
      pinned
        ? { ...now, pin: pinName(pinned), state: { ...(now?.state as object), pinned: undefined } }
        : now,
    );
  }
  if (pinsMoved) {
    for (const [name, was, now] of differences(pinsOf(before), pinsOf(after)))
      if (!was || !now) write(PINNED + name, now);
  }
  for (const [id, , now] of differences(before?.drafts, after.drafts)) write(DRAFT + id, now);
  for (const [id, , now] of differences(before?.records, after.records)) write(RECORD + id, now);
  for (const [id, , now] of differences(before?.receipts, after.receipts)) write(RECEIPTS + id, now);
  return parts;
}

// A story can be large, so it is a part of its own. Tables share it, and a move does not write it again.
const pinNames = new WeakMap<object, string>();

function pinnedOf(table: Table | undefined): object | undefined {
  return (table?.state as { pinned?: object } | undefined)?.pinned;
}

function pinName(pinned: object): string {
  const name =
    pinNames.get(pinned) ?? createHash('sha256').update(JSON.stringify(pinned)).digest('base64url');
  pinNames.set(pinned, name);
  return name;
}

function pinsOf(state: RoomState | undefined): Map<string, object> {
  const pins = [...(state?.tables.values() ?? [])].flatMap((table) => pinnedOf(table) ?? []);
  return new Map(pins.map((pinned) => [pinName(pinned), pinned]));
}

function* differences<Value>(
  before: ReadonlyMap<string, Value> | undefined,
  after: ReadonlyMap<string, Value>,
): Generator<[key: string, was: Value | undefined, now: Value | undefined]> {
  if (before === after) return;
  for (const [key, now] of after) if (before?.get(key) !== now) yield [key, before?.get(key), now];
  for (const [key, was] of before ?? []) if (!after.has(key)) yield [key, was, undefined];
}
