import type { Quotation } from '../../games/game.ts';
import type { ChildRecord, Room, RoomState, Table } from '../../rooms/model.ts';
import type { StoredRoom } from '../../store/store.ts';
import {
  DRAFT,
  EARLIER,
  FORMAT,
  gameOf,
  LIST,
  names,
  PINNED,
  pinsOf,
  QUOTATION,
  RECEIPTS,
  RECORD,
  ROOM,
  STORY,
  type StoredRecord,
  type StoredTable,
  TABLE,
} from './parts.ts';
import { splitReceipts, withEarnings } from './upgrade.ts';

/** `known` supplies the parts that the store left out, and they stay the same objects. */
export function decode({ version, parts }: StoredRoom, known?: RoomState): RoomState {
  function read<Value>(name: string, asKnown: Value | undefined): Value | undefined {
    const body = parts.get(name);
    return body === null ? asKnown : body === undefined ? undefined : parse<Value>(body);
  }

  function readAll<Value, Stored = Value>(
    prefix: string,
    asKnown: ReadonlyMap<string, Value> | undefined,
    revive = (stored: Stored, _id: string): Value => stored as unknown as Value,
  ): ReadonlyMap<string, Value> {
    const found = [...parts].filter(([name]) => name.startsWith(prefix));
    if (asKnown?.size === found.length && found.every(([, body]) => body === null)) return asKnown;
    return new Map(
      found.map(([name, body]) => {
        const id = name.slice(prefix.length);
        return [id, body === null ? (asKnown?.get(id) as Value) : revive(parse<Stored>(body), id)];
      }),
    );
  }

  const sayings = new Map<string, Quotation>();
  /** One that was left out is the one that the same place named before. */
  function saying(stored: Quotation | string, before: Quotation | undefined): Quotation {
    if (typeof stored !== 'string') return named(stored, null);
    const asKnown = before && names.get(before) === stored ? before : undefined;
    const quotation = asKnown ?? sayings.get(stored) ?? read<Quotation>(QUOTATION + stored, undefined);
    if (!quotation) throw new Error('A stored quotation is missing');
    sayings.set(stored, quotation);
    return named(quotation, stored);
  }

  const room = read(ROOM, known?.room) as Room;
  const pins = readAll<object>(PINNED, pinsOf(known), named);
  function tableOf({ pin, ...table }: StoredTable, id: string): Table {
    const { state } = table;
    if (state.quotation) state.quotation = saying(state.quotation, gameOf(known?.tables.get(id))?.quotation);
    if (pins.has(pin ?? id)) state.pinned = pins.get(pin ?? id);
    return table.earnings ? table : withEarnings(table, room);
  }

  function recordOf(record: StoredRecord, id: string): ChildRecord {
    const before = known?.records.get(id)?.book ?? [];
    for (const [at, page] of record.book.entries())
      page.quotation = saying(page.quotation, before[at]?.quotation);
    return record as ChildRecord;
  }

  return {
    version,
    room,
    tables: readAll(TABLE, known?.tables, tableOf),
    list: read(LIST, known?.list),
    story: read(STORY, known?.story),
    drafts: readAll(DRAFT, known?.drafts),
    records: readAll(RECORD, known?.records, recordOf),
    receipts: readAll(RECEIPTS, known?.receipts, (ids: string | string[], id) =>
      Array.isArray(ids) ? ids : splitReceipts((read(EARLIER + id, '') ?? '') + ids),
    ),
  };
}

function parse<Value>(body: string): Value {
  const { format, value } = JSON.parse(body);
  if (!(format >= 1 && format <= FORMAT))
    throw new Error(`Stored format ${format} is not one that this version reads`);
  return value;
}

function named<Content extends object>(content: Content, name: string | null): Content {
  names.set(content, name);
  return content;
}
