import { LIMITS } from '../../../shared/limits.ts';
import type { CheckAnswers } from '../../../shared/plan.ts';
import { isRefusal, type Refusal } from '../../../shared/refusal.ts';
import { refusals } from '../../../shared/refusals.ts';
import { TEXTS } from '../../games/texts.ts';
import { withDeparted } from '../credit.ts';
import { changeDevices } from '../devices.ts';
import { stopTrying, unseat } from '../drafts/playing.ts';
import { withDraft } from '../drafts/saving.ts';
import { moveAttempts } from '../learning/attempts.ts';
import type { ChildRecord } from '../learning/model.ts';
import type { ClassState, Context, Member, Player, Seat, Table } from '../model.ts';
import { addLessonMoney, recordOf, withoutRepeats, withRecord } from '../records.ts';
import {
  asPlayer,
  childrenIn,
  EMPTY_SEAT,
  MET_KEPT,
  memberOf,
  ownSeating,
  seatingOf,
  withMember,
  without,
  withRoom,
} from '../state.ts';
import { replaceSeats } from '../tables.ts';
import { markEnded } from './activities/activity.ts';
import { unfinished } from './attendance.ts';
import { dropTable } from './own-play.ts';
import { forgetChildren } from './register.ts';
import { endRound } from './rounds.ts';
import { isShared } from './shared-devices.ts';
import { retime, setPair } from './support.ts';

// The two ways that a row leaves the register for good.

/** Stands for any erased child at a table that has something to tell of them. */
const ERASED = { id: 'erased', avatar: 'owl' } as const;

/** `into` keeps its names and card, and gains all that `from` did. The cards and devices of both go on working. */
export function merge(
  before: ClassState,
  from: Member,
  intoId: string,
  context: Context,
): ClassState | Refusal {
  const into = memberOf(before.room, intoId);
  if (!into || into.removed) return refusals.noSuchPlayer;
  if (into === from) return refusals.sameChild;
  const state = stopTrying(before, from.id);
  const [seating, isSeated] = [seatingOf(state.room, from.id), seatingOf(state.room, intoId) !== undefined];
  if (seating && isSeated && unfinished(state, seating)) return refusals.bothPlaying;

  const steps: ((next: ClassState) => ClassState)[] = [
    (next) => (isSeated ? vacate(next, from.id, context) : next),
    (next) => (ownSeating(next.room, intoId) ? dropTable(next, from.id) : next),
    (next) => replaceId(next, from.id, intoId),
    (next) => moveAttempts(next, from.id, intoId),
    (next) => withRecord(next, intoId, (record) => sumOf(record, recordOf(next, from.id))),
    (next) => mergeDrafts(next, from.id, intoId),
    (next) => mergePairs(next, from.id, intoId),
    (next) =>
      changeDevices(next, (device) =>
        device.memberIds[0] === from.id && !isShared(device)
          ? { ...device, memberIds: [intoId], owner: device.owner && intoId, go: undefined }
          : device,
      ),
    (next) =>
      withMember(next, intoId, {
        fullName: into.fullName ?? from.fullName,
        team: into.team ?? from.team,
        listed: into.listed ?? from.listed,
        support: (into.support || from.support) && { ...from.support, ...into.support },
        formerCodes: [into.formerCodes ?? [], from.formerCodes ?? [], from.card?.code ?? []]
          .flat()
          .slice(-LIMITS.classSize),
      }),
  ];
  return retime(
    forgetChildren(
      steps.reduce((next, step) => step(next), state),
      [from.id],
    ),
    context,
  );
}

function sumOf(record: ChildRecord, other: ChildRecord): ChildRecord {
  return {
    games: record.games + other.games,
    wins: record.wins + other.wins,
    money: record.money + other.money,
    escapes: record.escapes + other.escapes,
    hints: record.hints + other.hints,
    starts: record.starts + other.starts,
    book: withoutRepeats([...record.book, ...other.book]),
    met: [...record.met, ...other.met].slice(-MET_KEPT),
    partners: record.partners.length > other.partners.length ? record.partners : other.partners,
    lesson: other.lesson?.round && !record.lesson?.round ? other.lesson : (record.lesson ?? other.lesson),
    practice: record.practice ?? (other.practice && { ...other.practice, parked: true }),
    results: (other.results?.round ?? 0) > (record.results?.round ?? 0) ? other.results : record.results,
    moneyAlone: (record.moneyAlone ?? 0) + (other.moneyAlone ?? 0),
    lessonMoney:
      (other.lessonMoney?.at ?? 0) < (record.lessonMoney?.at ?? 0)
        ? record.lessonMoney
        : addLessonMoney(record, other.lessonMoney),
    ...checksOf(record, other),
  };
}

/** Where both rows took one check, the one that got further counts. */
function checksOf(record: ChildRecord, other: ChildRecord): Pick<ChildRecord, 'checks' | 'asking'> {
  const given = ({ wording, meaning }: CheckAnswers): number =>
    [...wording, ...meaning].filter((mark) => mark !== null).length;
  const all = [...(other.checks ?? []), ...(record.checks ?? [])].sort(
    (a, b) => a.round - b.round || given(a) - given(b),
  );
  const checks = all.filter(({ round }, at) => round !== all[at + 1]?.round).slice(-LIMITS.checksKept);
  return { checks, asking: (checks.at(-1) === other.checks?.at(-1) ? other : record).asking };
}

/** A child has one draft, so a second one goes among the teacher's own. */
function mergeDrafts(before: ClassState, fromId: string, intoId: string): ClassState {
  const theirs = [...before.drafts.values()].filter(({ by }) => by === fromId);
  const state = theirs.reduce((next, draft) => withDraft(next, { ...draft, by: intoId }), before);
  const [draft, kept] = [state.drafts.get(fromId), state.drafts.get(intoId)];
  if (!draft || draft.erased) return state;
  if (kept && !kept.erased)
    return withDraft(state, { ...draft, id: `${fromId}-room`, uploaded: true, by: intoId });
  return withDraft(state, { ...draft, id: intoId, revision: draft.revision + (kept?.revision ?? 0) });
}

function mergePairs(state: ClassState, fromId: string, intoId: string): ClassState {
  return state.room.class.pairs.reduce((next, { playerIds, keep }) => {
    const other = playerIds.includes(fromId) && playerIds.find((id) => id !== fromId);
    const moved = other && setPair(next, [intoId, other], keep);
    return !moved || isRefusal(moved) ? next : moved;
  }, state);
}

/** Leaves nothing of the child: no name, result, room or mention. */
export function erase(before: ClassState, { id }: Member, context: Context): ClassState {
  const written = [...before.drafts.values()].filter((draft) => draft.id === id || draft.by === id);
  const state = written.length > 0 ? withoutCopies(before, context) : before;
  const name = TEXTS[state.room.class.settings.language ?? 'en'].classText.erasedName;
  const next = replaceId(vacate(dropTable(state, id), id, context), id, ERASED.id);
  const tables = new Map(
    [...next.tables].map(([key, table]) => [
      key,
      table === state.tables.get(key)
        ? table
        : withDeparted({ ...table, departed: undefined }, { ...ERASED, name }),
    ]),
  );
  const drafts = without(next.drafts, ...written.map((draft) => draft.id));
  return retime(forgetChildren({ ...next, tables, drafts }, [id]), context);
}

/** A round of the class's own rooms holds a copy of each, and so does a table where one is being tried. */
function withoutCopies(state: ClassState, context: Context): ClassState {
  if (state.story) return { ...markEnded(endRound(state, context)), story: undefined };
  const tryers = state.room.seatings.flatMap(({ seats }) => seats.flatMap(childrenIn));
  return tryers.filter((id) => !memberOf(state.room, id)).reduce(stopTrying, state);
}

/** A game that others are in goes on without the child. Any other goes, with whatever they typed in it. */
function vacate(state: ClassState, id: string, context: Context): ClassState {
  const seating = seatingOf(state.room, id);
  if (!seating) return state;
  if (seating.seats.flatMap(childrenIn).length === 1) return unseat(state, id);
  const seats = seating.seats.map((seat): Seat => {
    const others = childrenIn(seat).filter((other) => other !== id);
    if (others.length === childrenIn(seat).length) return seat;
    const hintsBefore = Object.fromEntries(others.map((other) => [other, seat.hintsBefore?.[other] ?? 0]));
    return others.length > 0
      ? { ...seat, ...asPlayer(others), hintsBefore }
      : { ...EMPTY_SEAT, computer: 'easy' };
  });
  return replaceSeats(state, seating, seats, context);
}

/** Wherever a seat, a table or another child's record names this child. */
function replaceId(state: ClassState, from: string, to: string): ClassState {
  const swap = <Id extends string | null>(id: Id): Id | string => (id === from ? to : id);
  const names = (player: Player): boolean => childrenIn(player).includes(from);
  const inPlayer = <One extends Player>(player: One): One =>
    names(player) ? { ...player, ...asPlayer([...new Set(childrenIn(player).map(swap))]) } : player;
  const inSeat = ({ hintsBefore, ...seat }: Seat): Seat => ({
    ...inPlayer(seat),
    hintsBefore:
      hintsBefore && Object.fromEntries(Object.entries(hintsBefore).map(([id, hints]) => [swap(id), hints])),
  });
  const inTable = (table: Table): Table => {
    const { lastBy, earnings, finishers } = table;
    if (![lastBy ?? [], earnings, finishers ?? []].flat().some(names)) return table;
    return {
      ...table,
      lastBy: lastBy && inPlayer(lastBy),
      earnings: earnings.map(inPlayer),
      finishers: finishers?.map(inPlayer),
    };
  };
  const inRecord = (record: ChildRecord): ChildRecord =>
    record.partners.includes(from) ? { ...record, partners: record.partners.map(swap) } : record;

  const tables = new Map([...state.tables].map(([id, table]) => [id, inTable(table)]));
  const records = new Map([...state.records].map(([id, record]) => [id, inRecord(record)]));
  const seatings = state.room.seatings.map(({ own, ...seating }) => ({
    ...seating,
    seats: seating.seats.map(inSeat),
    own: own && { ...own, owner: swap(own.owner) },
  }));
  return withRoom({ ...state, tables, records }, { seatings });
}
