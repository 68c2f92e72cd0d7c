import type { TableView } from '../../shared/games/catalogue.ts';
import type { PlayerView, SeatView } from '../../shared/table.ts';
import { GAMES } from '../games/catalogue.ts';
import { earnedBy, winnersAt } from './credit.ts';
import { bestOf, presenceOfMember } from './devices.ts';
import type { Member, Moment, Player, RoomState, Seating, Table, Viewer } from './model.ts';
import { childrenIn, memberOf, tableAt } from './state.ts';
import { activeAt, dueAt, gameTime, seatToMove } from './tables.ts';
import { possibleWish } from './wishes.ts';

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
        earned: earnedBy(table, seat, player.playerId),
        ...playerView(state, table, player),
      })),
      winners: winnersAt(table).players.map((player) => playerView(state, table, player)),
      yours: table.finishers
        .flatMap(childrenIn)
        .some((id) => id === viewer.id || viewer.members.includes(id)),
    },
  };
}

type Named = Pick<Member, 'id' | 'name' | 'avatar' | 'wears'>;

const namedFace = ({ id, name, avatar, wears }: Named): Named => ({ id, name, avatar, wears });

function playerView({ room }: RoomState, table: Table, { playerId, mates, computer }: Player): PlayerView {
  const find = (id: string | null): Named | undefined =>
    memberOf(room, id) ?? table.departed?.find((one) => one.id === id);
  const child = find(playerId);
  return {
    player: child ? namedFace(child) : null,
    mates: mates?.flatMap((id) => find(id) ?? []).map(namedFace),
    computer,
  };
}

/** Time left, and not a deadline: a tablet's clock may be wrong. */
export function timeLeft(state: RoomState, table: Table | undefined, now: number): number | null {
  if (!table?.wakeAt || seatToMove(state, table)?.computer) return null;
  return Math.max(0, (dueAt(state, table, now) ?? 0) - gameTime(state, now));
}

export function seatViews(state: RoomState, seating: Seating, moment: Moment): SeatView[] {
  const { room } = state;
  const possible = possibleWish(state, seating);
  return seating.seats.map((seat) => {
    const children = childrenIn(seat)
      .map((id) => memberOf(room, id))
      .filter((member): member is Member => member !== undefined && !member.removed);
    const [child, ...mates] = children;
    const presence = bestOf(children.map(({ id }) => presenceOfMember(room, id, moment)));
    const { computer, wish, declinedAt } = seat;
    return {
      player: child ? { presence, ...namedFace(child) } : null,
      mates: mates.length > 0 ? mates.map(namedFace) : undefined,
      computer,
      wish: wish === possible ? wish : null,
      declinedAt,
    };
  });
}
