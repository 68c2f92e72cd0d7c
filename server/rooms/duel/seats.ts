import type { SeatIndex } from '../../../shared/games/quote.ts';
import { GAMES } from '../../games/catalogue.ts';
import {
  type Context,
  MET_KEPT,
  type Room,
  type RoomState,
  type Seat,
  type Seating,
  type Table,
  tableAt,
  withRoom,
  withSeats,
} from '../model.ts';
import { clearTables } from '../records.ts';
import { newTable, rearm, seatToMove, turnAt } from '../tables.ts';

// A duel and a solo game have one seating, which stays from game to game.

export function soleSeating(room: Room): Seating {
  const [seating] = room.seatings;
  if (!seating) throw new Error(`Room ${room.code} has no seats`);
  return seating;
}

export function soleTable(state: RoomState): Table | undefined {
  return tableAt(state, soleSeating(state.room));
}

export function phaseOf(state: RoomState): 'waiting' | 'playing' | 'over' {
  const table = soleTable(state);
  if (!table) return 'waiting';
  return turnAt(table) === null ? 'over' : 'playing';
}

export function isFilled(seat: Seat): boolean {
  return seat.playerId !== null || seat.computer !== null;
}

export function startGame(state: RoomState, context: Context): RoomState {
  const { room } = state;
  const firstSeat = (room.gamesStarted % GAMES[room.game].seats) as SeatIndex;
  const table = newTable(
    state,
    room.game,
    { firstSeat, met: room.met, story: room.story, level: room.quoteLevel },
    context,
  );
  const seats = soleSeating(room).seats.map((seat) => ({ ...seat, wish: null, declinedAt: undefined }));
  const cleared = withRoom(clearTables(state), {
    seatings: [{ tableId: table.id, seats }],
    gamesStarted: room.gamesStarted + 1,
    met: [...room.met, ...table.drawn].slice(-MET_KEPT),
  });
  return rearm(cleared, table, context);
}

/** Changes who sits where. That is a change to the room, so the table keeps its version. */
export function reseat(
  state: RoomState,
  change: (seat: Seat, index: SeatIndex) => Seat,
  context: Context,
): RoomState {
  const seating = soleSeating(state.room);
  const seats = seating.seats.map((seat, index) => change(seat, index as SeatIndex));
  const next = withSeats(state, seating, seats);
  const table = tableAt(next, seating);
  if (!table) return seats.every(isFilled) ? startGame(next, context) : next;
  const sameMover = seatToMove(state, table)?.computer === seatToMove(next, table)?.computer;
  return sameMover ? next : rearm(next, table, context);
}
