import type { Totals } from '../../shared/class.ts';
import { type Mastery, UNPRACTISED } from '../../shared/learning.ts';
import { combined } from '../../shared/progress.ts';
import { GAMES } from '../games/catalogue.ts';
import type { Outcome, Quotation } from '../games/game.ts';
import { memoize } from '../games/memoize.ts';
import { fingerprint, isSameSaying } from '../games/quote/draw.ts';
import type { BookPage, ChildRecord } from './learning/model.ts';
import type { ClassState, RoomState } from './model.ts';
import { isClass, roundTables, withClass, withRoom } from './state.ts';

const BLANK: ChildRecord = {
  games: 0,
  wins: 0,
  money: 0,
  escapes: 0,
  hints: 0,
  book: [],
  met: [],
  partners: [],
  starts: 0,
};

export function recordOf(state: RoomState, memberId: string): ChildRecord {
  return state.records.get(memberId) ?? BLANK;
}

export function withRecord<State extends RoomState>(
  state: State,
  memberId: string,
  change: (record: ChildRecord) => Partial<ChildRecord>,
): State {
  const record = recordOf(state, memberId);
  return { ...state, records: new Map(state.records).set(memberId, { ...record, ...change(record) }) };
}

export function credit(record: ChildRecord, outcome: Outcome, now: number): Partial<ChildRecord> {
  const { quotation } = outcome;
  return {
    games: record.games + Number(quotation !== undefined && !outcome.escaped),
    wins: record.wins + Number(outcome.won),
    money: record.money + outcome.money,
    escapes: record.escapes + Number(outcome.escaped),
    hints: record.hints + outcome.hints,
    book: quotation ? withMeeting(record, quotation, now) : record.book,
  };
}

/** The child's book, once they have had the whole saying in front of them. */
export function withMeeting(record: ChildRecord, quotation: Quotation, now: number): BookPage[] {
  const page = pageOf(record, quotation) ?? { quotation, lastAt: now, ...UNPRACTISED };
  return withPage(record.book, { ...page, quotation, lastAt: Math.max(page.lastAt, now) });
}

/** Money from another lesson gives way. */
export function addLessonMoney(
  { lessonMoney: had }: ChildRecord,
  won: ChildRecord['lessonMoney'],
): ChildRecord['lessonMoney'] {
  return had && had.at === won?.at ? { at: had.at, money: had.money + won.money } : (won ?? had);
}

export const totalsOf = memoize(({ games, wins, money, book, escapes, hints }: ChildRecord): Totals => {
  const count = (mastery: Mastery): number => book.filter((page) => page.mastery === mastery).length;
  return {
    games,
    wins,
    money,
    quotations: book.length,
    escapes,
    hints,
    helped: count('helped'),
    recalled: count('recalled'),
  };
});

export function pageOf({ book }: ChildRecord, quotation: Quotation): BookPage | undefined {
  return book.find((page) => isSameSaying(page.quotation, quotation));
}

export function withPage(book: BookPage[], page: BookPage): BookPage[] {
  const at = book.findIndex(({ quotation }) => isSameSaying(quotation, page.quotation));
  return at < 0 ? [...book, page] : book.with(at, page);
}

/** One page for each saying, with all that was done on any of its pages. */
export function withoutRepeats(pages: readonly BookPage[]): BookPage[] {
  return pages.reduce((book: BookPage[], page) => {
    const other = book.find(({ quotation }) => isSameSaying(quotation, page.quotation));
    return withPage(book, other ? combined(page, other) : page);
  }, []);
}

const correctedIn = memoize(
  (quotes: readonly Quotation[]) =>
    new Map(quotes.flatMap((one) => (one.id ? [[one.id, one] as const] : []))),
);

/** A game keeps the wording that it started with, which the teacher may have mended since. */
export function asCorrected(state: RoomState, quotation: Quotation): Quotation {
  const list = isClass(state) ? state.lists.get(state.room.class.listId ?? '') : undefined;
  return (list && correctedIn(list.quotes).get(fingerprint(quotation))) ?? quotation;
}

export function dropLesson<State extends RoomState>(state: State, memberId: string): State {
  return withRecord(state, memberId, () => ({ lesson: undefined }));
}

/** Starting on the next game is how a child leaves a bonus round behind. */
export function dropCarriedLesson<State extends RoomState>(state: State, memberId: string): State {
  return recordOf(state, memberId).lesson?.carried ? dropLesson(state, memberId) : state;
}

/** Clears the tables for the next game, apart from children's own. A bonus round that is half done stays, for the child to finish. */
export function clearTables<State extends RoomState>(state: State): State {
  const kept = [...state.records].reduce((before, [id, { lesson, asking }]) => {
    const next = asking ? withRecord(before, id, () => ({ asking: undefined })) : before;
    if (lesson?.round) return dropLesson(next, id);
    if (!lesson?.table || lesson.exercise.step === 'done') return dropCarriedLesson(next, id);
    return state.tables.has(lesson.table)
      ? withRecord(next, id, () => ({ lesson: { ...lesson, carried: true } }))
      : next;
  }, state);
  const seatings = state.room.seatings.filter(({ own }) => own);
  const tables = [...state.tables].filter(([id]) => seatings.some(({ tableId }) => tableId === id));
  return withRoom({ ...kept, tables: new Map(tables) }, { seatings });
}

/** How many of the round's tables have a board that was uncovered. */
export function uncoveredAt(state: RoomState): number {
  return roundTables(state).filter((table) => GAMES[table.game].outcome(table.state, 0).uncovered).length;
}

/** As `clearTables`, and the lesson keeps count of what was uncovered at them. */
export function clearRound(state: ClassState): ClassState {
  const { round } = state.room.class;
  const lesson = round && { ...round.lesson, uncovered: round.lesson.uncovered + uncoveredAt(state) };
  return withClass({ ...clearTables(state), stage: undefined }, { round: lesson && { ...round, lesson } });
}
