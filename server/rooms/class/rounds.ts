import type { RoundKind } from '../../../shared/class.ts';
import { isRefusal, type Refusal } from '../../../shared/refusal.ts';
import { refusals } from '../../../shared/text/refusals.ts';
import { GAMES } from '../../games/catalogue.ts';
import { isFinished, lessonOf, startRemembering } from '../lessons.ts';
import {
  type ClassState,
  type Context,
  EMPTY_SEAT,
  enrolled,
  type Member,
  type Seat,
  type Seating,
  type Table,
  tableAt,
  withClass,
  withRoom,
  withSeats,
} from '../model.ts';
import { recordOf, withRecord } from '../records.ts';
import { endTable, newTable, rearm, turnAt } from '../tables.ts';
import { type Pair, pairUp } from './pairing.ts';

const COMPUTER: Seat = { ...EMPTY_SEAT, computer: 'easy' };
/** A latecomer takes over from the computer only in a game that has got no further than this. */
const BARELY_STARTED = 0.3;
const PARTNERS_KEPT = 100;
const BETWEEN_LESSONS_MS = 3 * 60 * 60 * 1000;

/** A round runs until the last child's game is over. Tables of removed children do not hold it up. */
export function isRunning(state: ClassState): boolean {
  const children = new Set(enrolled(state.room).map(({ id }) => id));
  if (state.room.class.round?.game === 'remember') {
    return [...children].map((id) => lessonOf(state, id)).some((lesson) => lesson && !isFinished(lesson));
  }
  return state.room.seatings.some(
    (seating) =>
      unfinished(state, seating) && seating.seats.some(({ playerId }) => children.has(playerId ?? '')),
  );
}

export function startRound(
  state: ClassState,
  game: RoundKind,
  story: string | undefined,
  context: Context,
): ClassState | Refusal {
  if (isRunning(state)) return refusals.roundRunning;
  if (story !== undefined && !context.content.stories.some((one) => one.id === story && one.game === game))
    return refusals.noSuchStory;
  const present = presentChildren(state, context);
  if (present.length === 0) return refusals.nobodyHere;

  const round = { number: (state.room.class.round?.number ?? 0) + 1, game, story, startedAt: context.now };
  const cleared = withRoom(withClass({ ...state, tables: new Map() }, { round }), {
    seatings: [],
    pausedAt: null,
  });
  if (game === 'remember') {
    const given = present.reduce(
      (next, { id }) => startRemembering(next, id, round.number, context),
      cleared,
    );
    return given === cleared ? refusals.nothingToRemember : given;
  }
  const pupils = present.map(({ id }) => ({ id, ...recordOf(state, id) }));
  const pairs = GAMES[game].seats === 2 ? pairUp(pupils) : pupils.map(({ id }): Pair => [id, null]);
  return pairs.reduce((seated, pair) => openTable(seated, pair, context), cleared);
}

export function endRound(state: ClassState, context: Context): ClassState {
  const { round } = state.room.class;
  if (round?.game === 'remember') return withClass(state, { round: { ...round, ended: true } });
  return [...state.tables.values()].reduce((ended, table) => {
    const next = endTable(ended, table, 'host-ended', context);
    return isRefusal(next) ? ended : next;
  }, state);
}

/**
 * Fits the round to whoever is here: latecomers get a seat, and the computer plays for a child
 * who is away or removed, until they are back. It returns `state` itself if all is well.
 */
export function attend(state: ClassState, context: Context): ClassState {
  if (!isRunning(state)) return tidyAway(state, context);
  const present = presentChildren(state, context).map(({ id }) => id);
  const { round } = state.room.class;
  if (round?.game === 'remember') {
    return present
      .filter((id) => !lessonOf(state, id))
      .reduce((next, id) => startRemembering(next, id, round.number, context), state);
  }
  const seated = new Set(state.room.seatings.flatMap(({ seats }) => seats.map(({ playerId }) => playerId)));
  const filled = present
    .filter((id) => !seated.has(id))
    .reduce((next, id) => seatLatecomer(next, id, context), state);

  const here = new Set(present);
  return filled.room.seatings.reduce((next, seating) => {
    const anyoneHere = seating.seats.some(({ playerId }) => here.has(playerId ?? ''));
    const seats = seating.seats.map((seat) => {
      const absent = seat.playerId !== null && !here.has(seat.playerId);
      const computer = absent && anyoneHere ? COMPUTER.computer : null;
      return seat.playerId === null || (absent === Boolean(seat.absent) && computer === seat.computer)
        ? seat
        : { ...seat, absent, computer };
    });
    return seats.every((seat, at) => seat === seating.seats[at])
      ? next
      : replaceSeats(next, seating, seats, context);
  }, filled);
}

/** A new lesson opens in the lobby, and not on last week's results. */
function tidyAway(state: ClassState, context: Context): ClassState {
  const { round } = state.room.class;
  const lastActive = Math.max(
    round?.startedAt ?? 0,
    ...[...state.tables.values()].map(({ movedAt }) => movedAt),
  );
  if (context.now - lastActive <= BETWEEN_LESSONS_MS) return state;
  if (round?.game === 'remember') return round.ended ? state : endRound(state, context);
  return state.tables.size > 0 ? withRoom({ ...state, tables: new Map() }, { seatings: [] }) : state;
}

function presentChildren(state: ClassState, context: Context): Member[] {
  return enrolled(state.room).filter(({ tokenHash }) => context.presenceOf(tokenHash) !== 'away');
}

function unfinished(state: ClassState, seating: Seating): Table | undefined {
  const table = tableAt(state, seating);
  return table && turnAt(table) !== null ? table : undefined;
}

function replaceSeats(state: ClassState, seating: Seating, seats: Seat[], context: Context): ClassState {
  const table = unfinished(state, seating);
  if (!table) return state;
  return rearm(withSeats(state, seating, seats), table, context);
}

function seatLatecomer(state: ClassState, id: string, context: Context): ClassState {
  const { met } = recordOf(state, id);
  for (const seating of state.room.seatings) {
    const [child, opponent] = seating.seats;
    const table = unfinished(state, seating);
    if (!table || !child?.playerId || opponent?.playerId !== null) continue;
    if (
      GAMES[table.game].summary(table.state).progress > BARELY_STARTED ||
      table.drawn.some((one) => met.includes(one))
    )
      continue;

    const joined = replaceSeats(state, seating, [child, { ...EMPTY_SEAT, playerId: id }], context);
    const untied = withRecord(joined, child.playerId, (record) => ({
      partners: record.partners.slice(0, -1),
      met: record.met.slice(0, -1),
    }));
    return notePair(untied, [child.playerId, id], table);
  }
  return openTable(state, [id, null], context);
}

function openTable(state: ClassState, pair: Pair, context: Context): ClassState {
  const { round, settings } = state.room.class;
  if (!round || round.game === 'remember') return state;
  const met = pair.flatMap((id) => (id === null ? [] : recordOf(state, id).met));
  const inPlay = [...state.tables.values()].flatMap(({ drawn }) => drawn);
  const table = newTable(
    state,
    round.game,
    { firstSeat: 0, met, inPlay, story: round.story, gentleDie: settings.gentleDie, list: state.list },
    context,
  );

  const seats = pair
    .slice(0, GAMES[round.game].seats)
    .map((playerId) => (playerId === null ? COMPUTER : { ...EMPTY_SEAT, playerId }));
  const seated = rearm(
    withRoom(state, { seatings: [...state.room.seatings, { tableId: table.id, seats }] }),
    table,
    context,
  );
  return seats.length === 2 ? notePair(seated, pair, table) : seated;
}

/** Remembers what the next round's pairing and draw need to know. */
function notePair(state: ClassState, pair: Pair, table: Table): ClassState {
  return pair.reduce((noted, id, seat) => {
    const partner = pair[1 - seat] ?? null;
    if (id === null) return noted;
    return withRecord(noted, id, ({ partners, met, starts }) => ({
      partners: [...partners, partner].slice(-PARTNERS_KEPT),
      met: [...met, ...table.drawn],
      starts: partner === null ? starts : starts + (seat === 0 ? 1 : -1),
    }));
  }, state);
}
