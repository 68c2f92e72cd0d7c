import { createHash } from 'node:crypto';
import { GAMES } from '../../games/catalogue.ts';
import type { Quotation } from '../../games/game.ts';
import type { BookPage, ChildRecord } from '../../rooms/learning/model.ts';
import type { RoomState, Table } from '../../rooms/model.ts';

/**
 * Raise this with any change to the stored shapes, and teach `upgrade` to read the old ones.
 * Format 1 has quotations written out in place, receipts as a list, and a story for each table.
 */
export const FORMAT = 7;

/** The names of a room's parts. Those that end in a colon are followed by an id. */
export const PART = {
  room: 'room',
  list: 'list:',
  /** Up to format 3, a class had one list. */
  onlyList: 'list',
  story: 'story',
  draft: 'draft:',
  table: 'table:',
  plan: 'plan',
  stage: 'stage',
  record: 'record:',
  /** Followed by a child's id and a number. Up to format 4, the book was in the record. */
  leaf: 'leaf:',
  receipts: 'receipts:',
  /** Format 2 kept a sender's older receipts apart. */
  earlier: 'earlier:',
  // Stories and quotations are most of a room's bytes and never change, so each is a part that others name.
  // A story goes with its last table. A quotation stays, since books go on naming it.
  pinned: 'pinned:',
  quotation: 'saying:',
} as const;

export type StoredTable = Omit<Table, 'state'> & { pin?: string; state: Record<string, unknown> };
export type StoredPage = Omit<BookPage, 'quotation'> & { quotation: Quotation | string };
export type StoredRecord = Omit<ChildRecord, 'book'> & { book?: StoredPage[] };

/** A book is stored a few pages to a part, so that an attempt writes no more as the book grows. */
export const PAGES_A_LEAF = 16;

export function leafName(memberId: string, firstPage: number): string {
  return `${PART.leaf}${memberId}:${firstPage / PAGES_A_LEAF}`;
}

/** What each story and quotation is called in the store. Null for a quotation that was stored in place. */
export const names = new WeakMap<object, string | null>();

export function nameOf(content: object): string {
  let name = names.get(content);
  if (!name) {
    name = createHash('sha256').update(JSON.stringify(content)).digest('base64url').slice(0, 16);
    names.set(content, name);
  }
  return name;
}

/** The value in a table's state that its game has named as this kind of pin. */
export function pinned<Kind extends 'content' | 'quotation'>(
  table: Table | undefined,
  kind: Kind,
): { content: object; quotation: Quotation }[Kind] | undefined {
  return table && (table.state as Record<string, never>)[GAMES[table.game].pins[kind] ?? ''];
}

export function pinsOf(state: RoomState | undefined): Map<string, object> {
  const pins = [...(state?.tables.values() ?? [])].flatMap((table) => pinned(table, 'content') ?? []);
  return new Map(pins.map((content) => [nameOf(content), content]));
}
