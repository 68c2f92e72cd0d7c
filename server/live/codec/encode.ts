import { GAMES } from '../../games/catalogue.ts';
import type { Quotation } from '../../games/game.ts';
import type { BookPage } from '../../rooms/learning/model.ts';
import type { RoomState, Table } from '../../rooms/model.ts';
import { changedKeys } from '../../rooms/state.ts';
import type { AttemptChanges } from '../../store/store.ts';
import {
  FORMAT,
  leafName,
  nameOf,
  names,
  PAGES_A_LEAF,
  PART,
  pinned,
  pinsOf,
  type StoredTable,
} from './parts.ts';

type Parts = Map<string, string | null>;

/** State is never mutated, so a part has changed exactly when it is a different object. */
export function changedParts(before: RoomState | undefined, after: RoomState): Parts {
  if (before?.oldParts)
    return new Map([
      ...before.oldParts.map((name) => [name, null] as const),
      ...changedParts(undefined, after),
    ]);
  const parts: Parts = new Map();
  if (before?.room !== after.room) parts.set(PART.room, encode(after.room));
  for (const id of changedKeys(before?.lists, after.lists))
    parts.set(PART.list + id, encode(after.lists.get(id)));
  if (before?.story !== after.story) parts.set(PART.story, encode(after.story));
  if (before?.stage !== after.stage) parts.set(PART.stage, encode(after.stage));
  if (before?.plan !== after.plan) parts.set(PART.plan, encode(after.plan));
  for (const id of changedKeys(before?.drafts, after.drafts))
    parts.set(PART.draft + id, encode(after.drafts.get(id)));
  for (const id of changedKeys(before?.receipts, after.receipts))
    parts.set(PART.receipts + id, encode(after.receipts.get(id)));
  for (const id of changedKeys(before?.records, after.records)) {
    const record = after.records.get(id);
    parts.set(PART.record + id, encode(record && { ...record, book: undefined }));
    addLeaves(id, before?.records.get(id)?.book ?? [], record?.book ?? [], parts);
  }

  let pinsMoved = false;
  for (const id of changedKeys(before?.tables, after.tables)) {
    const [was, table] = [before?.tables.get(id), after.tables.get(id)];
    pinsMoved ||= pinned(was, 'content') !== pinned(table, 'content');
    parts.set(PART.table + id, encode(table && storedTable(table, was, parts)));
  }
  if (pinsMoved) {
    const [had, has] = [pinsOf(before), pinsOf(after)];
    for (const name of changedKeys(had, has)) {
      if (had.has(name) !== has.has(name)) parts.set(PART.pinned + name, encode(has.get(name)));
    }
  }
  return parts;
}

function encode(value: unknown): string | null {
  return value === undefined ? null : JSON.stringify({ format: FORMAT, value });
}

function storedTable(table: Table, was: Table | undefined, parts: Parts): StoredTable {
  const keys = GAMES[table.game].pins;
  const [content, quotation] = [pinned(table, 'content'), pinned(table, 'quotation')];
  const state: StoredTable['state'] = { ...(table.state as object) };
  if (keys.quotation && quotation)
    state[keys.quotation] = refer(quotation, quotation === pinned(was, 'quotation'), parts);
  if (keys.content) state[keys.content] = undefined;
  return { pin: content && nameOf(content), ...table, state };
}

function addLeaves(memberId: string, was: BookPage[], book: BookPage[], parts: Parts): void {
  for (let first = 0; was !== book && first < Math.max(was.length, book.length); first += PAGES_A_LEAF) {
    const [old, pages] = [was.slice(first, first + PAGES_A_LEAF), book.slice(first, first + PAGES_A_LEAF)];
    if (old.length === pages.length && pages.every((page, at) => page === old[at])) continue;
    const stored = pages.map((page, at) => ({
      ...page,
      quotation: refer(page.quotation, page.quotation === old[at]?.quotation, parts),
    }));
    parts.set(leafName(memberId, first), encode(stored.length > 0 ? stored : undefined));
  }
}

export function changedAttempts({ logged }: RoomState): AttemptChanges | undefined {
  const added = logged?.added.map(({ child, entry }) => ({
    child,
    body: JSON.stringify({ format: FORMAT, value: entry }),
  }));
  return logged && added && { added, moved: logged.moved };
}

/** A quotation is written along with any part that names it for the first time. `decode` counts on that. */
function refer(quotation: Quotation, namedBefore: boolean, parts: Parts): Quotation | string {
  if (names.get(quotation) === null) return quotation;
  const name = nameOf(quotation);
  if (!namedBefore) parts.set(PART.quotation + name, encode(quotation));
  return name;
}
