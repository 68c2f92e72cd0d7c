import type { SeatIndex } from '../../shared/table.ts';
import { GAMES } from '../games/catalogue.ts';
import type { Member, Player, RoomState, Seat, Table } from './model.ts';
import { credit, withRecord } from './records.ts';
import { seatsAt } from './state.ts';

// A seat can change hands, and the computer can stand in. A child is credited with their own moves alone.

/** Whoever makes this seat's moves just now. */
export function moverAt({ playerId, computer }: Seat): Player {
  return computer ? { playerId: null, computer } : { playerId, computer };
}

export function earnedBy({ earnings }: Table, seat: SeatIndex, playerId: string | null): number {
  return earnings.find((one) => one.seat === seat && one.playerId === playerId)?.money ?? 0;
}

/** Notes who brought the table to its present state, and what that made for them. */
export function noteMove(table: Table, seat: SeatIndex, mover: Player): Table {
  const before = earnedBy(table, seat, mover.playerId);
  const money = GAMES[table.game].earned?.(before, table.state) ?? before;
  if (money === before) return { ...table, lastBy: mover };
  const others = table.earnings.filter((one) => one.seat !== seat || one.playerId !== mover.playerId);
  return { ...table, lastBy: mover, earnings: money > 0 ? [...others, { ...mover, seat, money }] : others };
}

/** A child who is away still has their seat. An empty one is its last earner's. */
export function finishersAt(table: Table, seats: Seat[]): Player[] {
  return seats.map((seat, index) => {
    if (seat.playerId !== null) return { playerId: seat.playerId, computer: null };
    const { playerId, computer } =
      (!seat.computer && table.earnings.findLast((one) => one.seat === index)) || seat;
    return { playerId, computer };
  });
}

/** The winning seat's player, if their own money would have won. Otherwise, everyone who earned in that seat. */
export function winnersAt(table: Table): { players: Player[]; alone: boolean } {
  const { outcome } = GAMES[table.game];
  const outcomes = (table.finishers ?? []).map((_, seat) => outcome(table.state, seat));
  const seat = outcomes.findIndex(({ won }) => won);
  const finisher = table.finishers?.[seat];
  if (!finisher) return { players: [], alone: false };
  const own = earnedBy(table, seat, finisher.playerId);
  const alone = outcomes.every(({ money }, rival) => rival === seat || own > money);
  return { players: alone ? [finisher] : table.earnings.filter((one) => one.seat === seat), alone };
}

/** Keeps the name of a child who is leaving the room, for as long as the table has something to tell of them. */
export function withDeparted(table: Table, { id, name, avatar }: Member): Table {
  const named = [table.lastBy, ...table.earnings, ...(table.finishers ?? [])].map((one) => one?.playerId);
  const departed = [...(table.departed ?? []), { id, name, avatar }];
  return { ...table, departed: departed.filter((child) => named.includes(child.id)) };
}

/** Adds a game that has just ended to the record of each child at its table. */
export function creditGame<State extends RoomState>(state: State, table: Table, now: number): State {
  const { players, alone } = winnersAt(table);
  return seatsAt(state, table).reduce((credited, { playerId, hintsBefore = 0 }, seat) => {
    if (playerId === null) return credited;
    const outcome = GAMES[table.game].outcome(table.state, seat);
    const own = {
      won: alone && players[0]?.playerId === playerId,
      money: earnedBy(table, seat, playerId),
      hints: outcome.hints - hintsBefore,
    };
    return withRecord(credited, playerId, (record) => credit(record, { ...outcome, ...own }, now));
  }, state);
}
