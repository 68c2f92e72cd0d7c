import { CLASS_FILE, type ClassFile, type FiledChild } from '../../../shared/class-file.ts';
import { LIMITS } from '../../../shared/limits.ts';
import type { Quotation } from '../../../shared/lists.ts';
import type { Refusal } from '../../../shared/refusal.ts';
import { refusals } from '../../../shared/refusals.ts';
import { devicesOf } from '../devices.ts';
import type { ChildRecord, ClassState, Device, Draft, Member } from '../model.ts';
import { recordOf } from '../records.ts';
import { withClass, withRoom } from '../state.ts';
import { haveSpace } from './lists.ts';

// A class as it leaves one server and arrives at another. Games under way, and the teacher's own keys, stay behind.

export function classFile(state: ClassState): ClassFile {
  const { room } = state;
  const { settings, round, listId, pairs } = room.class;
  const places = new Map<string, number>();
  const quotations: Quotation[] = [];
  function placeOf(quotation: Quotation): number {
    const key = JSON.stringify(quotation);
    if (!places.has(key)) places.set(key, quotations.push(quotation) - 1);
    return places.get(key) ?? 0;
  }

  const children = room.members.flatMap(
    ({
      id,
      name,
      avatar,
      fullName,
      askedName,
      listed,
      removed,
      card,
      formerCodes,
      support,
    }): FiledChild[] => {
      const { book, lesson: _, ...results } = recordOf(state, id);
      const devices = devicesOf(room, id)
        .filter(({ owner, lessonOnly }) => owner === id || !lessonOnly)
        .slice(0, LIMITS.devicesOfChild)
        .map(({ tokenHash, salt, owner }) => ({ tokenHash, salt, isOwn: owner === id }));
      const pages = book.map((page) => ({ ...page, quotation: placeOf(page.quotation) }));
      return card
        ? [
            {
              id,
              name,
              avatar,
              fullName,
              askedName,
              listed,
              removed,
              card,
              formerCodes,
              support,
              devices,
              ...results,
              book: pages,
            },
          ]
        : [];
    },
  );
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
  return {
    product,
    version,
    code: room.code,
    settings,
    rounds: round?.number ?? 0,
    lists,
    listId,
    quotations,
    children,
    pairs,
    drafts,
  };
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
    ...member
  } of file.children) {
    const pages = book.map((page) => ({ ...page, quotation: file.quotations[page.quotation] as Quotation }));
    members.push(member);
    records.set(member.id, { games, wins, money, escapes, hints, met, partners, starts, book: pages });
    for (const { isOwn, ...token } of own)
      devices.push({ ...token, memberIds: [member.id], owner: isOwn ? member.id : undefined, at: 0 });
  }

  const { settings, rounds, listId, pairs } = file;
  const round = rounds > 0 ? { number: rounds, game: state.room.game, startedAt: 0, ended: true } : null;
  const filled = { ...state, lists, records, drafts: new Map(drafts.map((draft) => [draft.id, draft])) };
  return withClass(withRoom(filled, { members, devices }), { settings, round, listId, pairs });
}

/** Fills a new, empty class with another's settings and lists. It is not locked, or nobody could get in. */
export function likeAnother(state: ClassState, { room, lists }: ClassState): ClassState {
  const settings = { ...room.class.settings, name: state.room.class.settings.name, locked: false };
  return withClass({ ...state, lists }, { settings, listId: room.class.listId });
}
