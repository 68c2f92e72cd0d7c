import type { TableView } from '../../shared/games/catalogue.ts';
import type { PlayerView, SeatView } from '../../shared/table.ts';
import { GAMES } from '../games/catalogue.ts';
import { memoize } from '../games/memoize.ts';
import { earnedBy, winnersAt } from './credit.ts';
import type { Member, Moment, Player, Room, RoomState, Seating, Table, Viewer } from './model.ts';
import { tableAt } from './state.ts';
import { activeAt, dueAt, gameTime, seatToMove } from './tables.ts';
import { possibleWish } from './wishes.ts';

const membersById = memoize(
  (room: Room) => new Map<string | null, Member>(room.members.map((one) => [one.id, one])),
);

export function tableView(state: RoomState, viewer: Viewer, now: number): TableView | null {
  const table = tableAt(state, viewer.seating);
  if (!table) return null;
  // At one screen, it is the seat to move.
  const seat = activeAt(table).find((one) => viewer.seats.includes(one)) ?? viewer.seats[0] ?? null;
  return {
    id: table.id,
    version: table.version,
    game: table.game,
    seat,
    view: GAMES[table.game].view(table.state, seat),
    timeLeftMs: timeLeft(state, table, now),
    lastBy: table.lastBy && playerView(state, table, table.lastBy),
    finish: table.finishers && {
      seats: table.finishers.map((player, seat) => ({
        ...playerView(state, table, player),
        earned: earnedBy(table, seat, player.playerId),
      })),
      winners: winnersAt(table).players.map((player) => playerView(state, table, player)),
      yours: table.finishers.some(({ playerId }) => playerId === viewer.id),
    },
  };
}

function playerView({ room }: RoomState, table: Table, { playerId, computer }: Player): PlayerView {
  const child = membersById(room).get(playerId) ?? table.departed?.find(({ id }) => id === playerId);
  return { player: child ? { id: child.id, name: child.name, avatar: child.avatar } : null, computer };
}

/** Time left, and not a deadline: a tablet's clock may be wrong. */
export function timeLeft(state: RoomState, table: Table | undefined, now: number): number | null {
  if (!table?.wakeAt || seatToMove(state, table)?.computer) return null;
  return Math.max(0, (dueAt(state, table, now) ?? 0) - gameTime(state, now));
}

export function memberView(member: Member, moment: Moment): NonNullable<SeatView['player']> {
  const { id, name, avatar, tokenHash } = member;
  return { id, name, avatar, presence: moment.presenceOf(tokenHash) };
}

export function seatViews(state: RoomState, seating: Seating, moment: Moment): SeatView[] {
  const possible = possibleWish(state, seating);
  return seating.seats.map(({ playerId, computer, wish, declinedAt }) => {
    const member = membersById(state.room).get(playerId);
    const player = member && !member.removed ? memberView(member, moment) : null;
    return { player, computer, wish: wish === possible ? wish : null, declinedAt };
  });
}
