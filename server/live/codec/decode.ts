import type { ChildsEntry } from '../../../shared/attempts.ts';
import { GAMES } from '../../games/catalogue.ts';
import type { Quotation } from '../../games/game.ts';
import type { BookPage, ChildRecord } from '../../rooms/learning/model.ts';
import type { Room, RoomState, Table } from '../../rooms/model.ts';
import type { StoredAttempt, StoredRoom } from '../../store/store.ts';
import {
  FORMAT,
  leafName,
  names,
  PAGES_A_LEAF,
  PART,
  pinned,
  pinsOf,
  type StoredPage,
  type StoredRecord,
  type StoredTable,
} from './parts.ts';
import { splitReceipts, upgrade } from './upgrade.ts';

/** `known` supplies the parts that the store left out, and they stay the same objects. A room in an old format must come whole. */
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

  const quotations = new Map<string, Quotation>();
  /** An unchanged part is not loaded again, so reuse the cached quotation. */
  function quotationFor(stored: Quotation | string, before: Quotation | undefined): Quotation {
    if (typeof stored !== 'string') return named(stored, null);
    const asKnown = before && names.get(before) === stored ? before : undefined;
    const quotation =
      asKnown ?? quotations.get(stored) ?? read<Quotation>(PART.quotation + stored, undefined);
    if (!quotation) throw new Error('A stored quotation is missing');
    quotations.set(stored, quotation);
    return named(quotation, stored);
  }

  const pins = readAll<object>(PART.pinned, pinsOf(known), named);
  function tableOf({ pin, ...table }: StoredTable, id: string): Table {
    const [{ state }, keys] = [table, GAMES[table.game].pins];
    const quotation = state[keys.quotation ?? ''] as Quotation | string | undefined;
    if (keys.quotation && quotation)
      state[keys.quotation] = quotationFor(quotation, pinned(known?.tables.get(id), 'quotation'));
    if (keys.content && pins.has(pin ?? id)) state[keys.content] = pins.get(pin ?? id);
    return table;
  }

  /** A leaf is only ever written along with its record. */
  function recordOf(record: StoredRecord, id: string): ChildRecord {
    const before = known?.records.get(id)?.book ?? [];
    const revive = (pages: StoredPage[], first: number): BookPage[] =>
      pages.map((page, at) => ({
        ...page,
        quotation: quotationFor(page.quotation, before[first + at]?.quotation),
      }));
    const book = revive(record.book ?? [], 0);
    for (let first = 0; parts.has(leafName(id, first)); first += PAGES_A_LEAF) {
      const pages = read<StoredPage[]>(leafName(id, first), undefined);
      book.push(...(pages ? revive(pages, first) : before.slice(first, first + PAGES_A_LEAF)));
    }
    return { ...record, book };
  }

  const state: RoomState = {
    version,
    room: read(PART.room, known?.room) as Room,
    tables: readAll(PART.table, known?.tables, tableOf),
    lists: readAll(PART.list, known?.lists),
    story: read(PART.story, known?.story),
    stage: read(PART.stage, known?.stage),
    plan: read(PART.plan, known?.plan),
    drafts: readAll(PART.draft, known?.drafts),
    records: readAll(PART.record, known?.records, recordOf),
    receipts: readAll(PART.receipts, known?.receipts, (ids: string | string[], id) =>
      Array.isArray(ids) ? ids : splitReceipts((read(PART.earlier + id, '') ?? '') + ids),
    ),
  };
  const roomPart = parts.get(PART.room);
  const format = roomPart ? JSON.parse(roomPart).format : FORMAT;
  if (format === FORMAT) return state;
  return { ...upgrade(state, format, read(PART.onlyList, undefined)), oldParts: [...parts.keys()] };
}

export function decodeAttempt({ child, body }: StoredAttempt): ChildsEntry {
  return { child, entry: parse(body) };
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
