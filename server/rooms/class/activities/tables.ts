import type { GameName } from '../../../../shared/games/catalogue.ts';
import { isRefusal } from '../../../../shared/refusal.ts';
import { GAMES } from '../../../games/catalogue.ts';
import type { Setup } from '../../../games/game.ts';
import type { ClassState, Context, Seat, Seating, Table } from '../../model.ts';
import { recordOf, withRecord } from '../../records.ts';
import { EMPTY_SEAT, enrolled, MET_KEPT, seatingOf, tableAt, withRoom } from '../../state.ts';
import { endTable, isOver, newTable, rearm, replaceSeats } from '../../tables.ts';
import { notAway, seatFor, unfinished } from '../attendance.ts';
import { pairUp } from '../pairing.ts';
import type { Activity } from './activity.ts';

const COMPUTER: Seat = { ...EMPTY_SEAT, computer: 'easy' };
/** A latecomer takes over from the computer only in a game that has got no further than this. */
const BARELY_STARTED = 0.3;
const PARTNERS_KEPT = 100;

/** A round of any game: the children are dealt to tables, and the computer fills the seats that are left. */
export function atTables(game: GameName): Activity {
  return {
    start: (state, present, context) =>
      groups(state, present, game).reduce((seated, group) => openTable(seated, game, group, context), state),
    admit: (state, id, context) =>
      seatingOf(state.room, id)
        ? state
        : (replaceComputer(state, id, context) ?? openTable(state, game, [id], context)),
    isRunning: (state, here) =>
      state.room.seatings.some(
        (seating) =>
          unfinished(state, seating) && seating.seats.some(({ playerId }) => here.has(playerId ?? '')),
      ),
    progress(state) {
      const tables = gamesIn(state);
      return { total: tables.length, finished: tables.filter(({ table }) => isOver(table)).length };
    },
    end: (state, context) =>
      [...state.tables.values()].reduce((ended, table) => {
        const next = endTable(ended, table, 'host-ended', context);
        return isRefusal(next) ? ended : next;
      }, state),
  };
}

/** The round's tables, less those that only removed children sat at. */
export function gamesIn(state: ClassState): { seating: Seating; table: Table }[] {
  const ids = new Set(enrolled(state.room).map(({ id }) => id));
  return state.room.seatings.flatMap((seating) => {
    const table = tableAt(state, seating);
    return table && !table.trial && seating.seats.some(({ playerId }) => ids.has(playerId ?? ''))
      ? [{ seating, table }]
      : [];
  });
}

function groups(state: ClassState, present: string[], game: GameName): string[][] {
  const { max } = GAMES[game].seats;
  if (max === 2)
    return pairUp(present.map((id) => ({ id, ...recordOf(state, id) }))).map((pair) =>
      pair.filter((id) => id !== null),
    );
  const count = Math.ceil(present.length / max);
  return Array.from({ length: count }, (_, table) => present.filter((_, at) => at % count === table));
}

function replaceComputer(state: ClassState, id: string, context: Context): ClassState | undefined {
  const { met } = recordOf(state, id);
  const here = notAway(state, context);
  for (const seating of state.room.seatings) {
    const table = unfinished(state, seating);
    const free = seating.seats.findIndex(({ playerId }) => playerId === null);
    const others = seating.seats.flatMap(({ playerId }) => playerId ?? []);
    if (!table || free < 0 || !others.every((other) => here.has(other))) continue;
    const { summary, outcome } = GAMES[table.game];
    if (summary(table.state).progress > BARELY_STARTED || table.drawn.some((one) => met.includes(one)))
      continue;

    const seats = seating.seats.with(free, {
      ...seatFor(state, id),
      hintsBefore: outcome(table.state, free).hints,
    });
    const joined = withMet(replaceSeats(state, seating, seats, context), [id], table);
    const withoutComputer = (next: ClassState, other: string): ClassState =>
      withRecord(next, other, ({ partners }) => ({ partners: partners.slice(0, -1) }));
    return seats.length === 2 ? notePair(others.reduce(withoutComputer, joined), seats) : joined;
  }
  return undefined;
}

function openTable(state: ClassState, game: GameName, children: string[], context: Context): ClassState {
  const { round, settings } = state.room.class;
  const seats = children.map((id) => seatFor(state, id));
  while (seats.length < GAMES[game].seats.min) seats.push(COMPUTER);
  const setup: Setup = {
    seats: seats.length,
    firstSeat: 0,
    met: children.flatMap((id) => recordOf(state, id).met),
    inPlay: [...state.tables.values()].flatMap(({ drawn }) => drawn),
    story: round?.story,
    userStory: state.story,
    gentleDie: settings.gentleDie,
    list: state.list,
  };
  const table = newTable(state, game, setup, context);
  const seatings = [...state.room.seatings, { tableId: table.id, seats }];
  const seated = rearm(withRoom(state, { seatings }), table, context);
  return withMet(seats.length === 2 ? notePair(seated, seats) : seated, children, table);
}

// These two remember what the next round's draw and pairing need to know.

function withMet(state: ClassState, children: string[], { drawn }: Table): ClassState {
  if (drawn.length === 0) return state;
  return children.reduce(
    (next, id) => withRecord(next, id, ({ met }) => ({ met: [...met, ...drawn].slice(-MET_KEPT) })),
    state,
  );
}

function notePair(state: ClassState, seats: Seat[]): ClassState {
  return seats.reduce((noted, { playerId }, seat) => {
    const partner = seats[1 - seat]?.playerId ?? null;
    if (playerId === null) return noted;
    return withRecord(noted, playerId, ({ partners, starts }) => ({
      partners: [...partners, partner].slice(-PARTNERS_KEPT),
      starts: partner === null ? starts : starts + (seat === 0 ? 1 : -1),
    }));
  }, state);
}
