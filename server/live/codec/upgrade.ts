import type { SeatIndex } from '../../../shared/games/quote.ts';
import { GAMES } from '../../games/catalogue.ts';
import { finishersAt } from '../../rooms/credit.ts';
import type { Room, Table } from '../../rooms/model.ts';

/** Before format 3 a table did not say who had earned what, and an absent child's seat held their money. */
export function withEarnings(table: Omit<Table, 'earnings'>, room: Room): Table {
  const seats = room.seatings.find(({ tableId }) => tableId === table.id)?.seats ?? [];
  const game = GAMES[table.game];
  const earnings = seats.flatMap(({ playerId, computer, absent }, index) => {
    const seat = index as SeatIndex;
    const { money } = game.outcome(table.state, seat);
    const kept = (absent as { money?: number } | undefined)?.money ?? 0;
    if (!computer) return [{ seat, playerId, computer, money }];
    return [
      { seat, playerId, computer: null, money: kept },
      { seat, playerId: null, computer, money: money - kept },
    ];
  });
  const upgraded = { ...table, earnings: earnings.filter(({ money }) => money > 0) };
  return game.turn(table.state) === null
    ? { ...upgraded, finishers: finishersAt(upgraded, seats) }
    : upgraded;
}

/** Format 2 ended each id with a control character. */
export function splitReceipts(ids: string): string[] {
  return ids.split('\u007f').slice(0, -1);
}
