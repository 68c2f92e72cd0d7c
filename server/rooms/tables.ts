import type { MoveMessage } from '../../shared/protocol.ts';
import type { EarlyEnding, SeatIndex } from '../../shared/quote.ts';
import { isRefusal, type Refusal } from '../../shared/refusal.ts';
import type { Level } from '../../shared/room.ts';
import { refusals } from '../../shared/text/refusals.ts';
import { GAMES } from '../games/catalogue.ts';
import {
  type Context,
  type RoomState,
  type Seat,
  soleSeating,
  type Table,
  tableAt,
  without,
  withRoom,
  withTable,
} from './model.ts';
import type { Viewer } from './viewer.ts';

export function turnAt(table: Table): SeatIndex | null {
  return GAMES[table.game].turn(table.state);
}

export function phaseOf(state: RoomState): 'waiting' | 'playing' | 'over' {
  const table = tableAt(state, soleSeating(state.room));
  if (!table) return 'waiting';
  return turnAt(table) === null ? 'over' : 'playing';
}

export function isFilled(seat: Seat): boolean {
  return seat.playerId !== null || seat.computer !== null;
}

export function startGame(state: RoomState, context: Context): RoomState {
  const { room } = state;
  const seating = soleSeating(room);
  const game = GAMES[room.game];
  const firstSeat = (room.gamesStarted % game.seats) as SeatIndex;
  const started = game.start({ firstSeat, met: room.met, story: room.story }, context);

  // Starting from the room's version keeps versions rising from one table to the next.
  const version = state.version + 1;
  const table: Table = { id: context.newId(), version, game: room.game, state: started.state, wakeAt: null };
  const cleared = withRoom(
    { ...state, tables: without(state.tables, seating.tableId) },
    {
      seatings: [{ tableId: table.id, seats: seating.seats.map((seat) => ({ ...seat, wish: null })) }],
      gamesStarted: room.gamesStarted + 1,
      met: started.met,
    },
  );
  return putTable(cleared, table, context);
}

export function playMove(
  state: RoomState,
  viewer: Viewer,
  message: MoveMessage,
  context: Context,
): RoomState | Refusal {
  if (viewer.role !== 'player') return refusals.onlyPlayers;
  const table = tableAt(state, viewer.seating);
  if (!table) return refusals.notStarted;
  if (table.id !== message.table || table.version !== message.seen) return refusals.stale;

  const turn = turnAt(table);
  if (turn === null) return refusals.gameOver;
  if (!viewer.seats.includes(turn)) return refusals.notYourTurn;
  if (computerToMove(state, table)) return refusals.computerHasSeat;

  const next = GAMES[table.game].play(table.state, message.move, context);
  return isRefusal(next) ? next : advance(state, table, next, context);
}

export function endGame(state: RoomState, ending: EarlyEnding, context: Context): RoomState | Refusal {
  const table = tableAt(state, soleSeating(state.room));
  if (!table) return refusals.notStarted;
  if (turnAt(table) === null) return refusals.gameOver;
  return advance(state, table, GAMES[table.game].end(table.state, ending), context);
}

export function wakeTables(state: RoomState, context: Context): RoomState {
  let next = state;
  for (const table of state.tables.values()) {
    if (table.wakeAt === null || table.wakeAt > context.now) continue;
    const level = computerToMove(state, table);
    const played = level && GAMES[table.game].computer?.takeTurn(table.state, level, context);
    next = played ? advance(next, table, played, context) : withTable(next, { ...table, wakeAt: null });
  }
  return next;
}

/** Changes who sits where. That is a change to the room, so the table keeps its version. */
export function reseat(
  state: RoomState,
  change: (seat: Seat, index: SeatIndex) => Seat,
  context: Context,
): RoomState {
  const seating = soleSeating(state.room);
  const seats = seating.seats.map((seat, index) => change(seat, index as SeatIndex));
  const next = withRoom(state, { seatings: [{ ...seating, seats }] });
  const table = tableAt(next, seating);
  if (!table) return seats.every(isFilled) ? startGame(next, context) : next;
  const sameMover = computerToMove(state, table) === computerToMove(next, table);
  return sameMover ? next : putTable(next, table, context);
}

function advance(state: RoomState, table: Table, game: unknown, context: Context): RoomState {
  return putTable(state, { ...table, state: game, version: table.version + 1 }, context);
}

function putTable(state: RoomState, table: Table, context: Context): RoomState {
  const computer = computerToMove(state, table) && GAMES[table.game].computer;
  return withTable(state, {
    ...table,
    wakeAt: computer ? context.now + computer.pauseMs(table.state) : null,
  });
}

function computerToMove(state: RoomState, table: Table): Level | null {
  const turn = turnAt(table);
  return turn === null ? null : (soleSeating(state.room).seats[turn]?.computer ?? null);
}
