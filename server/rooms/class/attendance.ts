import { AWAY_AFTER_MS } from '../../../shared/limits.ts';
import type { ClassState, Context, Moment, Seat, Seating, Table } from '../model.ts';
import { EMPTY_SEAT, enrolled, tableAt } from '../state.ts';
import { isOver, replaceSeats } from '../tables.ts';

/** The children who have not gone away. Just after a restart, that is everyone. */
export function notAway(state: ClassState, moment: Moment): Set<string> {
  return new Set(
    enrolled(state.room).flatMap(({ id, tokenHash }) =>
      moment.presenceOf(tokenHash) === 'away' ? [] : [id],
    ),
  );
}

/** The children to give a seat to. A child who is off school is never one of them, even for a moment. */
export function presentChildren(state: ClassState, context: Context): string[] {
  const here = notAway(state, context);
  return enrolled(state.room)
    .filter(
      ({ id, tokenHash, joinedAt = 0 }) =>
        here.has(id) && (context.hasConnected(tokenHash) || Math.abs(context.now - joinedAt) < AWAY_AFTER_MS),
    )
    .map(({ id }) => id);
}

export function unfinished(state: ClassState, seating: Seating): Table | undefined {
  const table = tableAt(state, seating);
  return table && !table.trial && !isOver(table) ? table : undefined;
}

export function seatFor({ room }: ClassState, playerId: string): Seat {
  return { ...EMPTY_SEAT, playerId, turnSeconds: room.class.settings.turnSeconds || undefined };
}

/** The computer plays for a child who is away, so long as a partner is waiting. A removed child is soon away. */
export function standIn(state: ClassState, context: Context): ClassState {
  const here = notAway(state, context);
  const expected = new Set(
    state.room.members.flatMap(({ id, tokenHash }) => (context.presenceOf(tokenHash) === 'away' ? [] : [id])),
  );
  return state.room.seatings.reduce((next, seating) => {
    const table = unfinished(state, seating);
    const partnerWaits = seating.seats.some(({ playerId }) => here.has(playerId ?? ''));
    const seats = seating.seats.map((seat): Seat => {
      if (seat.playerId === null) return seat;
      if (expected.has(seat.playerId))
        return seat.absent ? { ...seat, absent: undefined, computer: null } : seat;
      const computer = partnerWaits ? 'easy' : null;
      if (!table || (seat.absent && seat.computer === computer)) return seat;
      return { ...seat, computer, absent: true };
    });
    return seats.every((seat, at) => seat === seating.seats[at])
      ? next
      : replaceSeats(next, seating, seats, context);
  }, state);
}
