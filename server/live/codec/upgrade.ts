import { GAMES } from '../../games/catalogue.ts';
import { finishersAt } from '../../rooms/credit.ts';
import type { ChildRecord, ClassState, RoomState, Seat, Table } from '../../rooms/model.ts';
import { dropLesson } from '../../rooms/records.ts';
import { seatsAt, withClass, withRoom } from '../../rooms/state.ts';
import { isOver } from '../../rooms/tables.ts';

/** What a room stored in format 1 or 2 is in today's. */
export function upgrade(old: RoomState): RoomState {
  const { round, settings } = 'class' in old.room ? old.room.class : { round: null, settings: undefined };
  const timed = (seat: Seat): Seat => ({
    ...seat,
    absent: seat.absent && true,
    turnSeconds: (seat.playerId && settings?.turnSeconds) || undefined,
  });
  const tables = new Map(
    [...old.tables].map(([id, table]) => [id, withEarnings(table, seatsAt(old, table))]),
  );
  const state = withRoom(
    { ...old, tables },
    { seatings: old.room.seatings.map((seating) => ({ ...seating, seats: seating.seats.map(timed) })) },
  );

  // A lesson was left in its record when its round was over, and a round unmarked when its tables were cleared.
  const isStale = ({ lesson }: ChildRecord): boolean =>
    lesson?.round !== undefined && (lesson.round !== round?.number || round.ended === true);
  const tidied = [...state.records].reduce(
    (next, [id, record]) => (isStale(record) ? dropLesson(next, id) : next),
    state,
  );
  return round && round.game in GAMES && tables.size === 0
    ? withClass(tidied as ClassState, { round: { ...round, ended: true } })
    : tidied;
}

/** A table did not say who had earned what, and an absent child's seat held their money. */
function withEarnings(table: Table, seats: Seat[]): Table {
  const earnings = seats.flatMap(({ playerId, computer, absent }, seat) => {
    const { money } = GAMES[table.game].outcome(table.state, seat);
    const own = computer ? ((absent as { money?: number } | undefined)?.money ?? 0) : money;
    return [
      { seat, playerId, computer: null, money: own },
      { seat, playerId: null, computer, money: money - own },
    ];
  });
  const upgraded = { ...table, earnings: earnings.filter(({ money }) => money > 0) };
  return isOver(table) ? { ...upgraded, finishers: finishersAt(upgraded, seats) } : upgraded;
}

/** Format 2 ended each id with a control character. */
export function splitReceipts(ids: string): string[] {
  return ids.split('\u007f').slice(0, -1);
}
