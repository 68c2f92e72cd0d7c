import type { Refusal } from '../../shared/refusal.ts';
import { refusals } from '../../shared/refusals.ts';
import type { SeatIndex, Wish } from '../../shared/table.ts';
import type { RoomState, Seat, Seating, Viewer } from './model.ts';
import { isFilled, tableAt, withSeats } from './state.ts';
import { isOver } from './tables.ts';

// A rematch, or giving up, happens only when every child at the table has asked for it.

/** The one wish that makes sense now. Any other is left over from before the game ended. */
export function possibleWish(state: RoomState, seating: Seating | undefined): Wish | null {
  const table = tableAt(state, seating);
  if (!table) return null;
  return isOver(table) ? 'rematch' : 'give-up';
}

/** The computer goes along with whatever the children want. */
export function isAgreed(state: RoomState, seating: Seating): boolean {
  const wish = possibleWish(state, seating);
  return seating.seats.every((seat) => seat.playerId === null || seat.computer || seat.wish === wish);
}

/** `grant` is called if that makes it everyone's wish. */
export function makeWish<State extends RoomState>(
  state: State,
  { seating, seats: mine }: Viewer,
  wish: Wish | 'keep-playing',
  grant: (state: State) => State | Refusal,
): State | Refusal {
  if (!seating) return refusals.notStarted;
  if (mine.some((index) => seating.seats[index]?.computer)) return refusals.computerHasSeat;
  if (wish === 'keep-playing') {
    const declined = (seat: Seat, index: SeatIndex): number | undefined =>
      seat.wish === 'give-up' && !mine.includes(index) ? tableAt(state, seating)?.version : undefined;
    const seats = seating.seats.map((seat, at) => ({ ...seat, wish: null, declinedAt: declined(seat, at) }));
    return withSeats(state, seating, seats);
  }

  const possible = possibleWish(state, seating);
  if (possible === null) return refusals.notStarted;
  if (possible !== wish) return wish === 'rematch' ? refusals.stillPlaying : refusals.gameOver;
  if (wish === 'rematch' && !seating.seats.every(isFilled)) return refusals.needsPlayers;
  const seats = seating.seats.map((seat, index) =>
    mine.includes(index) ? { ...seat, wish, declinedAt: undefined } : seat,
  );
  const wished = withSeats(state, seating, seats);
  return isAgreed(wished, { ...seating, seats }) ? grant(wished) : wished;
}
