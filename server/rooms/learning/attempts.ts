import type { LogEntry, LoggedAttempt } from '../../../shared/attempts.ts';
import { dayOf } from '../../../shared/days.ts';
import type { Attempt } from '../../../shared/learning.ts';
import { stateOf } from '../../../shared/progress.ts';
import { afterAttempt, daysSinceShown, isGraded, type When } from '../../../shared/spacing.ts';
import type { Quotation } from '../../games/game.ts';
import { fingerprint } from '../../games/quote/draw.ts';
import type { RoomState, Viewer } from '../model.ts';
import { asCorrected, pageOf, recordOf, withPage, withRecord } from '../records.ts';
import { isClass } from '../state.ts';

// Every attempt comes through here: it changes the child's page, and a class keeps a row of it.

export function whenIn(state: RoomState, now: number): When {
  return { now, timeZone: isClass(state) ? state.room.class.settings.timeZone : undefined };
}

export function todayIn(state: RoomState, now: number): number {
  return dayOf(now, whenIn(state, now).timeZone);
}

export function attemptsToday(state: RoomState, memberId: string, now: number): number {
  const { today } = recordOf(state, memberId);
  return today?.day === todayIn(state, now) ? today.attempts : 0;
}

/** A check may ask about a saying that the child has not met. That does not put it in their book. */
export function noteAttempt<State extends RoomState>(
  state: State,
  { id, members }: Viewer,
  quotation: Quotation,
  attempt: Attempt & Pick<LoggedAttempt, 'activity' | 'round' | 'group'>,
  now: number,
): State {
  const when = whenIn(state, now);
  const found = pageOf(recordOf(state, id), quotation);
  // A bonus round follows a board that has the saying on it, however long ago the game ended.
  const before = found && attempt.activity === 'bonus' ? { ...found, lastAt: now } : found;
  const page = before && afterAttempt(before, attempt, when);
  const noted = withRecord(state, id, ({ book }) => ({
    book: page ? withPage(book, page) : book,
    today: { day: todayIn(state, now), attempts: attemptsToday(state, id, now) + 1 },
  }));
  return log(noted, id, {
    at: now,
    saying: fingerprint(quotation),
    text: asCorrected(state, quotation).text,
    ...attempt,
    graded: before !== undefined && isGraded(before, when),
    days: before && daysSinceShown(before, when),
    state: stateOf(page),
    shared: members.length > 1 || undefined,
  });
}

/** A guess at a board that is still mostly hidden says nothing of memory, so it is kept and never graded. */
export function noteGuess<State extends RoomState>(
  state: State,
  { id, members }: Viewer,
  quotation: Quotation,
  guess: Pick<LoggedAttempt, 'number' | 'result' | 'round'>,
  now: number,
): State {
  return log(state, id, {
    at: now,
    saying: fingerprint(quotation),
    text: asCorrected(state, quotation).text,
    ...guess,
    activity: 'show',
    offered: 'letters',
    help: 'letters',
    graded: false,
    state: stateOf(pageOf(recordOf(state, id), quotation)),
    shared: members.length > 1 || undefined,
  });
}

export function noteChoice<State extends RoomState>(
  state: State,
  memberId: string,
  quotation: Quotation,
  situation: string | undefined,
  now: number,
): State {
  const fits = situation === quotation.situation;
  return log(state, memberId, {
    at: now,
    saying: fingerprint(quotation),
    fits,
    chose: fits ? undefined : situation,
  });
}

/** The child has had these sayings in front of them, so getting one right today does not show that it has lasted. */
export function noteShown<State extends RoomState>(
  state: State,
  memberId: string,
  isShown: (quotation: Quotation) => boolean,
  now: number,
): State {
  const { book } = recordOf(state, memberId);
  const when = whenIn(state, now);
  const marked = book.map((page) =>
    isShown(page.quotation) && daysSinceShown(page, when) !== 0 ? { ...page, lastAt: now } : page,
  );
  return marked.every((page, at) => page === book[at])
    ? state
    : withRecord(state, memberId, () => ({ book: marked }));
}

function log<State extends RoomState>(state: State, child: string, entry: LogEntry): State {
  if (!isClass(state)) return state;
  const { added = [], moved = new Map() } = state.logged ?? {};
  return { ...state, logged: { added: [...added, { child, entry }], moved } };
}

/** Null deletes them. Once they have been given to another child, they are no longer this one's to delete. */
export function moveAttempts<State extends RoomState>(state: State, from: string, to: string | null): State {
  const { added = [], moved = new Map() } = state.logged ?? {};
  if (moved.has(from) || !state.records.has(from)) return state;
  return { ...state, logged: { added, moved: new Map(moved).set(from, to) } };
}
