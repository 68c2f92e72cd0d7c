import type { RoundKind } from '../../../shared/class.ts';
import { isRefusal, type Refusal } from '../../../shared/refusal.ts';
import { refusals } from '../../../shared/refusals.ts';
import { GAMES } from '../../games/catalogue.ts';
import type { Story } from '../../games/story/story.ts';
import { lessonOf, startRemembering } from '../learning/lessons.ts';
import {
  type ClassState,
  type Context,
  EMPTY_SEAT,
  isAtTables,
  MET_KEPT,
  type Seat,
  type Table,
  withClass,
  withRoom,
} from '../model.ts';
import { clearTables, dropCarriedLesson, recordOf, withRecord } from '../records.ts';
import { endTable, newTable, rearm } from '../tables.ts';
import { isRunning, notAway, presentChildren, replaceSeats, standIn, unfinished } from './attendance.ts';
import { type Pair, pairUp } from './pairing.ts';

const COMPUTER: Seat = { ...EMPTY_SEAT, computer: 'easy' };
/** A latecomer takes over from the computer only in a game that has got no further than this. */
const BARELY_STARTED = 0.3;
const PARTNERS_KEPT = 100;
const BETWEEN_LESSONS_MS = 3 * 60 * 60 * 1000;

/** `chosen` is the id of a built-in story, or a story of the class's own. */
export function startRound(
  before: ClassState,
  game: RoundKind,
  chosen: string | Story | undefined,
  context: Context,
): ClassState | Refusal {
  if (isRunning(before, context)) return refusals.roundRunning;
  // The games of children who have left count as they stand.
  const [story, written] = typeof chosen === 'string' ? [chosen] : [undefined, chosen];
  const state = { ...endRound(before, context), story: written };
  if (story !== undefined && !context.content.stories.some((one) => one.id === story && one.game === game))
    return refusals.noSuchStory;
  const present = presentChildren(state, context);
  if (present.length === 0) return refusals.nobodyHere;

  const round = { number: (state.room.class.round?.number ?? 0) + 1, game, story, startedAt: context.now };
  const cleared = withRoom(withClass(clearTables(state), { round }), {
    seatings: [],
    pausedAt: null,
  });
  if (game === 'build') return cleared;
  if (game === 'remember') {
    const given = present.reduce((next, id) => startRemembering(next, id, round.number, context), cleared);
    return given === cleared ? refusals.nothingToRemember : given;
  }
  const pupils = present.map((id) => ({ id, ...recordOf(state, id) }));
  const pairs = GAMES[game].seats === 2 ? pairUp(pupils) : pupils.map(({ id }): Pair => [id, null]);
  return pairs.reduce((seated, pair) => openTable(seated, pair, context), cleared);
}

export function endRound(state: ClassState, context: Context): ClassState {
  const { round } = state.room.class;
  if (round && !isAtTables(round.game)) {
    // Any table now is a draft being tried.
    const cleared = withRoom({ ...state, tables: new Map() }, { seatings: [] });
    return withClass(cleared, { round: { ...round, ended: true } });
  }
  return [...state.tables.values()].reduce((ended, table) => {
    const next = endTable(ended, table, 'host-ended', context);
    return isRefusal(next) ? ended : next;
  }, state);
}

/** Fits the round to whoever is here. It returns `state` itself if all is well. */
export function attend(before: ClassState, context: Context): ClassState {
  const state = standIn(closeOldRound(before, context), context);
  const { round } = state.room.class;
  if (!round || round.game === 'build' || !isRunning(state, context)) return state;

  const present = presentChildren(state, context);
  if (round.game === 'remember') {
    return present
      .filter((id) => lessonOf(state, id)?.round === undefined)
      .reduce((next, id) => startRemembering(next, id, round.number, context), state);
  }
  const seated = new Set(state.room.seatings.flatMap(({ seats }) => seats.map(({ playerId }) => playerId)));
  return present
    .filter((id) => !seated.has(id))
    .reduce((next, id) => seatLatecomer(next, id, context), state);
}

/** Whether the latest round, if there is one, belongs to an earlier lesson. */
export function isInLobby(state: ClassState, now: number): boolean {
  const { round } = state.room.class;
  if (!round || isAtTables(round.game)) return state.tables.size === 0;
  return round.ended === true && now - round.startedAt > BETWEEN_LESSONS_MS;
}

/** A new lesson opens in the lobby, even if the bell cut the last one short. */
function closeOldRound(state: ClassState, context: Context): ClassState {
  const {
    pausedAt,
    class: { round },
  } = state.room;
  const leftOver =
    state.tables.size > 0 || pausedAt !== null || (round && !isAtTables(round.game) && !round.ended);
  const lastActive = Math.max(
    round?.startedAt ?? 0,
    pausedAt ?? 0,
    ...[...state.tables.values()].map(({ movedAt }) => movedAt),
  );
  if (!leftOver || context.now - lastActive <= BETWEEN_LESSONS_MS) return state;
  const ended = [...state.records.keys()].reduce(dropCarriedLesson, endRound(state, context));
  return withRoom({ ...ended, tables: new Map() }, { seatings: [], pausedAt: null });
}

function seatLatecomer(state: ClassState, id: string, context: Context): ClassState {
  const { met } = recordOf(state, id);
  const here = notAway(state, context);
  for (const seating of state.room.seatings) {
    const [child, opponent] = seating.seats;
    const table = unfinished(state, seating);
    if (!table || !child?.playerId || !here.has(child.playerId) || opponent?.playerId !== null) continue;
    if (
      GAMES[table.game].summary(table.state).progress > BARELY_STARTED ||
      table.drawn.some((one) => met.includes(one))
    )
      continue;

    const hintsBefore = GAMES[table.game].outcome(table.state, 1).hints;
    const joined = replaceSeats(
      state,
      seating,
      [child, { ...EMPTY_SEAT, playerId: id, hintsBefore }],
      context,
    );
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
  if (!round || !isAtTables(round.game)) return state;
  const met = pair.flatMap((id) => (id === null ? [] : recordOf(state, id).met));
  const inPlay = [...state.tables.values()].flatMap(({ drawn }) => drawn);
  const table = newTable(
    state,
    round.game,
    {
      firstSeat: 0,
      met,
      inPlay,
      story: round.story,
      written: state.story,
      gentleDie: settings.gentleDie,
      list: state.list,
    },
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
      met: [...met, ...table.drawn].slice(-MET_KEPT),
      starts: partner === null ? starts : starts + (seat === 0 ? 1 : -1),
    }));
  }, state);
}
