import type { SeatIndex } from '../../shared/table.ts';
import { GAMES } from '../games/catalogue.ts';
import type { Member, Player, RoomState, Seat, Table } from './model.ts';
import { addLessonMoney, asCorrected, credit, withRecord } from './records.ts';
import { asPlayer, childrenIn, isClass, seatingAt, seatsAt } from './state.ts';

// A seat can change hands, and the computer can stand in. A child is credited with their own moves alone.

/** Whoever makes this seat's moves just now. Of children who share it, that is those on the device that moved. */
export function moverAt(seat: Seat, onDevice?: readonly string[]): Player {
  const children = childrenIn(seat).filter((id) => !onDevice?.length || onDevice.includes(id));
  return { computer: seat.computer, ...asPlayer(seat.computer ? [] : children) };
}

/** Each child apart, or else the computer. */
function oneByOne(player: Player): Player[] {
  return player.mates ? childrenIn(player).map((playerId) => ({ playerId, computer: null })) : [player];
}

function stakeAt({ game, state }: Table): number {
  return GAMES[game].stake?.(state) ?? 0;
}

export function earnedBy(table: Table, seat: SeatIndex, playerId: string | null): number {
  return (
    table.earnings.find((one) => one.seat === seat && one.playerId === playerId)?.money ?? stakeAt(table)
  );
}

/** Notes who brought the table to its present state, and what that made for them. */
export function noteMove(table: Table, seat: SeatIndex, mover: Player): Table {
  const earnings = oneByOne(mover).reduce((noted, { playerId, computer }) => {
    const before = earnedBy(table, seat, playerId);
    const money = GAMES[table.game].earned?.(before, table.state) ?? before;
    if (money === before) return noted;
    const others = noted.filter((one) => one.seat !== seat || one.playerId !== playerId);
    return money !== stakeAt(table) ? [...others, { playerId, computer, seat, money }] : others;
  }, table.earnings);
  return { ...table, lastBy: mover, earnings };
}

/** A child who is away still has their seat. An empty one is its last earner's. */
export function finishersAt(table: Table, seats: Seat[]): Player[] {
  return seats.map((seat, index) => {
    if (seat.playerId !== null) return { computer: null, ...asPlayer(childrenIn(seat)) };
    const { playerId, computer } =
      (!seat.computer && table.earnings.findLast((one) => one.seat === index)) || seat;
    return { playerId, computer };
  });
}

/** Those in the winning seat who made all of its money, or enough to win. Otherwise, everyone who earned in that seat. */
export function winnersAt(table: Table): { players: Player[]; alone: boolean } {
  const { outcome } = GAMES[table.game];
  const outcomes = (table.finishers ?? []).map((_, seat) => outcome(table.state, seat));
  const seat = outcomes.findIndex(({ won }) => won);
  const finisher = table.finishers?.[seat];
  if (!finisher) return { players: [], alone: false };
  const isEnough = (own: number): boolean =>
    own === outcomes[seat]?.money || outcomes.every(({ money }, rival) => rival === seat || own > money);
  const players = oneByOne(finisher).filter(({ playerId }) => isEnough(earnedBy(table, seat, playerId)));
  const alone = players.length > 0;
  return { players: alone ? players : table.earnings.filter((one) => one.seat === seat), alone };
}

/** Keeps the name of a child who is leaving the room, for as long as the table has something to tell of them. */
export function withDeparted(table: Table, { id, name, avatar }: Member): Table {
  const named = [table.lastBy ?? [], table.earnings, table.finishers ?? []].flat().flatMap(childrenIn);
  const departed = [...(table.departed ?? []), { id, name, avatar }];
  return { ...table, departed: departed.filter((child) => named.includes(child.id)) };
}

/** Adds a game that has just ended to the record of each child at its table. */
export function creditGame<State extends RoomState>(state: State, table: Table, now: number): State {
  const { players, alone } = winnersAt(table);
  const isOwn = seatingAt(state, table)?.own !== undefined;
  const lesson = isClass(state) ? state.room.class.round?.lesson : undefined;
  return seatsAt(state, table).reduce((next, seat, at) => {
    const outcome = GAMES[table.game].outcome(table.state, at);
    const quotation = outcome.quotation && asCorrected(state, outcome.quotation);
    return childrenIn(seat).reduce((credited, id) => {
      const own = {
        won: alone && players.some(({ playerId }) => playerId === id),
        money: earnedBy(table, at, id),
        hints: outcome.hints - (seat.hintsBefore?.[id] ?? 0),
      };
      return withRecord(credited, id, (record) => ({
        ...credit(record, { ...outcome, ...own, quotation }, now),
        ...(isOwn && { moneyAlone: (record.moneyAlone ?? 0) + own.money }),
        // Not every child can play at home, so only rounds count towards the leaders.
        ...(!isOwn && lesson && { lessonMoney: addLessonMoney(record, { at: lesson.at, money: own.money }) }),
      }));
    }, next);
  }, state);
}
