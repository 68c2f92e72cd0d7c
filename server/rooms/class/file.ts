import type { ChildsEntry } from '../../../shared/attempts.ts';
import { CLASS_FILE, type ClassFile, type FiledChild, type FiledEntry } from '../../../shared/class-file.ts';
import { LIMITS } from '../../../shared/limits.ts';
import type { Quotation } from '../../../shared/lists.ts';
import type { Refusal } from '../../../shared/refusal.ts';
import { refusals } from '../../../shared/refusals.ts';
import { devicesOf } from '../devices.ts';
import type { Draft } from '../drafts/model.ts';
import type { ChildRecord } from '../learning/model.ts';
import type { ClassState, Device, Member } from '../model.ts';
import { recordOf } from '../records.ts';
import { withClass, withRoom } from '../state.ts';
import { haveSpace } from './lists.ts';
import type { Steps } from './reports/csv.ts';

// A class as it leaves one server and arrives at another. Games under way, and the teacher's own keys, stay behind.

const ENTRIES_AT_ONCE = 200;

/** The file's JSON. A term's children and attempts are written a few at a time, or moves would wait for them. */
export function* classFileJson(state: ClassState, entries: readonly ChildsEntry[]): Steps<Buffer> {
  const { room } = state;
  const { settings, round, listId, pairs } = room.class;
  const places = new Map<string, number>();
  const quotations: Quotation[] = [];
  function placeOf(quotation: Quotation): number {
    const key = JSON.stringify(quotation);
    if (!places.has(key)) places.set(key, quotations.push(quotation) - 1);
    return places.get(key) ?? 0;
  }

  function filedChild(member: Member): FiledChild[] {
    const { id, name, avatar, wears, fullName, askedName, listed, removed, card, formerCodes, support } =
      member;
    if (!card) return [];
    const { games, wins, money, moneyAlone, escapes, hints, met, partners, starts, checks, book } = recordOf(
      state,
      id,
    );
    const devices = devicesOf(room, id)
      .filter(({ owner, lessonOnly }) => owner === id || !lessonOnly)
      .slice(0, LIMITS.devicesOfChild)
      .map(({ tokenHash, salt, owner }) => ({ tokenHash, salt, isOwn: owner === id }));
    const who = { id, name, avatar, wears, fullName, askedName, listed, removed, card, formerCodes, support };
    const results = { games, wins, money, moneyAlone, escapes, hints, met, partners, starts, checks };
    const pages = book.map((page) => ({ ...page, quotation: placeOf(page.quotation) }));
    return [{ ...who, devices, ...results, book: pages }];
  }
  const wordings = new Map<string, string>();
  function filedEntry({ child, entry }: ChildsEntry): FiledEntry {
    if ('fits' in entry) return { child, ...entry };
    const { text, ...attempt } = entry;
    wordings.set(entry.saying, text);
    return { child, ...attempt };
  }
  const children = yield* jsonItems(room.members, 1, filedChild);
  const attempts = yield* jsonItems(entries, ENTRIES_AT_ONCE, filedEntry);
  const drafts = [...state.drafts.values()].map(
    ({ id, revision, status, teachersNote, blueprint, source, uploaded, erased, by }) => ({
      id,
      revision,
      status,
      teachersNote,
      blueprint,
      source,
      uploaded,
      erased,
      by,
    }),
  );
  const lists = [...state.lists].map(([id, list]) => ({ id, ...list }));
  const { product, version } = CLASS_FILE;
  const rest: Omit<ClassFile, 'children' | 'attempts'> = {
    product,
    version,
    code: room.code,
    settings,
    rounds: round?.number ?? 0,
    lists,
    listId,
    quotations,
    pairs,
    drafts,
    plan: state.plan,
    wordings: [...wordings],
  };
  const opening = `${JSON.stringify(rest).slice(0, -1)},"children":[`;
  return Buffer.concat([
    Buffer.from(opening),
    ...children,
    Buffer.from('],"attempts":['),
    ...attempts,
    Buffer.from(']}'),
  ]);
}

/** What goes between the brackets of a JSON array, in pieces. */
function* jsonItems<Item>(
  items: readonly Item[],
  atOnce: number,
  filed: (item: Item) => object,
): Steps<Buffer[]> {
  const pieces: Buffer[] = [];
  for (let at = 0; at < items.length; at += atOnce) {
    const json = JSON.stringify(items.slice(at, at + atOnce).flatMap(filed)).slice(1, -1);
    if (json) pieces.push(Buffer.from(pieces.length > 0 ? `,${json}` : json));
    yield;
  }
  return pieces;
}

/** Fills a new, empty class. `drafts` are the file's, read and proved again. */
export function fromFile(state: ClassState, file: ClassFile, drafts: Draft[]): ClassState | Refusal {
  const lists = new Map(file.lists.map(({ id, ...list }) => [id, list]));
  if (!haveSpace(lists)) return refusals.listsFull;
  const [members, devices, records] = [[] as Member[], [] as Device[], new Map<string, ChildRecord>()];
  for (const {
    devices: own,
    book,
    games,
    wins,
    money,
    escapes,
    hints,
    met,
    partners,
    starts,
    checks,
    moneyAlone,
    ...member
  } of file.children) {
    const pages = book.map((page) => ({ ...page, quotation: file.quotations[page.quotation] as Quotation }));
    members.push(member);
    records.set(member.id, {
      games,
      wins,
      money,
      escapes,
      hints,
      met,
      partners,
      starts,
      checks,
      moneyAlone,
      book: pages,
    });
    for (const { isOwn, ...token } of own)
      devices.push({ ...token, memberIds: [member.id], owner: isOwn ? member.id : undefined, at: 0 });
  }

  const { settings, rounds, listId, pairs } = file;
  const lesson = { at: 0, uncovered: 0 };
  const round =
    rounds > 0 ? { number: rounds, game: state.room.game, startedAt: 0, ended: true, lesson } : null;
  const wordings = new Map(file.wordings);
  const added = file.attempts.map(({ child, ...entry }) => ({
    child,
    entry: 'fits' in entry ? entry : { ...entry, text: wordings.get(entry.saying) ?? '' },
  }));
  const filled = {
    ...state,
    lists,
    records,
    drafts: new Map(drafts.map((draft) => [draft.id, draft])),
    plan: file.plan,
    logged: { added, moved: new Map() },
  };
  return withClass(withRoom(filled, { members, devices }), { settings, round, listId, pairs });
}

/** Fills a new, empty class with another's settings, lists, unit and questions. It is not locked, or nobody could get in. */
export function likeAnother(state: ClassState, { room, lists, plan }: ClassState): ClassState {
  const settings = { ...room.class.settings, name: state.room.class.settings.name, locked: false };
  return withClass(
    { ...state, lists, plan: plan && { unit: plan.unit, questions: plan.questions } },
    { settings, listId: room.class.listId },
  );
}
