import { createHash } from 'node:crypto';
import type { StoredRoom } from '../store/store.ts';
import type { Room, RoomState, Table } from './model.ts';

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

/** `known` supplies the parts that the store left out, and they stay the same objects. */
export function decode(stored: StoredRoom, known?: RoomState): RoomState {
  const read = <Value>(name: string, asKnown: Value | undefined): Value | undefined => {
    const body = stored.parts.get(name);
    if (body === undefined) return undefined;
    if (body === null) return asKnown;
    const { format, value } = JSON.parse(body);
    if (format !== FORMAT) throw new Error(`Stored format ${format} is not one that this version reads`);
    return value;
  };
  const readAll = <Value>(
    prefix: string,
    asKnown?: ReadonlyMap<string, Value>,
  ): ReadonlyMap<string, Value> => {
    const ids = [...stored.parts.keys()].flatMap((name) =>
      name.startsWith(prefix) ? name.slice(prefix.length) : [],
    );
    if (asKnown?.size === ids.length && ids.every((id) => stored.parts.get(prefix + id) === null))
      return asKnown;
    return new Map(ids.map((id) => [id, read(prefix + id, asKnown?.get(id)) as Value]));
  };

  const pins = readAll(PINNED, pinsOf(known));
  for (const [name, pinned] of pins) pinNames.set(pinned, name);
  const tables = new Map<string, Table>();
  for (const [id, found] of readAll<Table & { pin?: string }>(TABLE, known?.tables)) {
    const { pin = id, ...table } = found;
    const isKnown = found === known?.tables.get(id);
    if (!isKnown && pins.has(pin)) Object.assign(table.state as object, { pinned: pins.get(pin) });
    tables.set(id, isKnown ? found : table);
  }

  return {
    version: stored.version,
    room: read(ROOM, known?.room) as Room,
    tables,
    list: read(LIST, known?.list),
    story: read(STORY, known?.story),
    drafts: readAll(DRAFT, known?.drafts),
    records: readAll(RECORD, known?.records),
    receipts: readAll(RECEIPTS, known?.receipts),
  };
}

/** State is never mutated, so a part has changed exactly when it is a different object. */
export function changedParts(before: RoomState | undefined, after: RoomState): Map<string, string | null> {
  const parts = new Map<string, string | null>();
  if (before?.room !== after.room) parts.set(ROOM, encode(after.room));
  if (before?.list !== after.list) parts.set(LIST, encode(after.list));
  if (before?.story !== after.story) parts.set(STORY, encode(after.story));
  for (const id of changedKeys(before?.drafts, after.drafts))
    parts.set(DRAFT + id, encode(after.drafts.get(id)));
  for (const id of changedKeys(before?.records, after.records))
    parts.set(RECORD + id, encode(after.records.get(id)));
  for (const id of changedKeys(before?.receipts, after.receipts))
    parts.set(RECEIPTS + id, encode(after.receipts.get(id)));

  let pinsMoved = false;
  for (const id of changedKeys(before?.tables, after.tables)) {
    const table = after.tables.get(id);
    const pinned = pinnedOf(table);
    pinsMoved ||= pinnedOf(before?.tables.get(id)) !== pinned;
    const unpinned = pinned && {
      ...table,
      pin: pinName(pinned),
      state: { ...(table?.state as object), pinned: undefined },
    };
    parts.set(TABLE + id, encode(unpinned ?? table));
  }
  if (pinsMoved) {
    const [had, has] = [pinsOf(before), pinsOf(after)];
    for (const name of changedKeys(had, has)) {
      if (had.has(name) !== has.has(name)) parts.set(PINNED + name, encode(has.get(name)));
    }
  }
  return parts;
}

function encode(value: unknown): string | null {
  return value === undefined ? null : JSON.stringify({ format: FORMAT, value });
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

function changedKeys<Value>(
  before: ReadonlyMap<string, Value> | undefined,
  after: ReadonlyMap<string, Value>,
): string[] {
  const keys: string[] = [];
  if (before === after) return keys;
  let kept = 0;
  after.forEach((now, key) => {
    const was = before?.get(key);
    if (was !== undefined) kept += 1;
    if (was !== now) keys.push(key);
  });
  if (before && kept < before.size) for (const key of before.keys()) if (!after.has(key)) keys.push(key);
  return keys;
}
