import { createHash } from 'node:crypto';
import type { Quotation } from '../../games/game.ts';
import type { BookPage, ChildRecord, RoomState, Table } from '../../rooms/model.ts';

/**
 * Raise this with any change to the stored shapes, and teach `decode` to read the old ones.
 * Format 1 has quotations written out in place, receipts as a list, and a story for each table.
 */
export const FORMAT = 2;

export const ROOM = 'room';
export const LIST = 'list';
export const STORY = 'story';
export const DRAFT = 'draft:';
export const TABLE = 'table:';
export const RECORD = 'record:';
export const RECEIPTS = 'receipts:';
/** Format 2 kept a sender's older receipts apart. */
export const EARLIER = 'earlier:';
// Stories and quotations are most of a room's bytes and never change, so each is a part that others name.
// A story goes with its last table. A quotation stays, since quote books go on naming it.
export const PINNED = 'pinned:';
export const QUOTATION = 'saying:';

/** All that the codec knows of a game's state. */
export interface GameState<Saying = Quotation> {
  pinned?: object;
  quotation?: Saying;
}

export type StoredTable = Omit<Table, 'state'> & { pin?: string; state: GameState<Quotation | string> };
export type StoredRecord = Omit<ChildRecord, 'book'> & {
  book: (Omit<BookPage, 'quotation'> & { quotation: Quotation | string })[];
};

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

export function gameOf(table: Table | undefined): GameState | undefined {
  return table?.state as GameState | undefined;
}

export function pinsOf(state: RoomState | undefined): Map<string, object> {
  const pins = [...(state?.tables.values() ?? [])].flatMap((table) => gameOf(table)?.pinned ?? []);
  return new Map(pins.map((pinned) => [nameOf(pinned), pinned]));
}
