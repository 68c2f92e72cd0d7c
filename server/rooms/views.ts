import type { RoomPreview, RoomView, SeatView, TableView } from '../../shared/room.ts';
import type { StoryCard } from '../../shared/story.ts';
import { GAMES } from '../games/catalogue.ts';
import type { OfferedStory } from '../games/game.ts';
import { type PresenceOf, possibleWish } from './actions.ts';
import { type RoomState, type Seat, soleSeating, tableAt } from './model.ts';
import { freeSeats, isFinished, watcherCount } from './roster.ts';
import { turnAt } from './tables.ts';
import type { Viewer } from './viewer.ts';

// Room state leaves the server through this file alone.

export function tableView(state: RoomState, viewer: Viewer): TableView | null {
  const table = tableAt(state, viewer.seating);
  if (!table) return null;
  const turn = turnAt(table);
  return {
    id: table.id,
    version: table.version,
    game: table.game,
    seat: viewer.seats.find((seat) => seat === turn) ?? viewer.seats[0] ?? null,
    view: GAMES[table.game].view(table.state),
  };
}

export function roomView(state: RoomState, viewer: Viewer, presenceOf: PresenceOf): RoomView {
  const { room } = state;
  return {
    code: room.code,
    kind: room.kind,
    game: room.game,
    you: { role: viewer.role, seats: viewer.seats },
    seats: viewer.seating.seats.map((seat) => seatView(state, seat, presenceOf)),
    watchers: watcherCount(room),
    table: viewer.role === 'player' ? null : tableView(state, viewer),
  };
}

export function roomPreview(state: RoomState): Omit<RoomPreview, 'joinUrl' | 'reach'> {
  const { room } = state;
  const seated = soleSeating(room).seats.map((seat) => seat.playerId);
  return {
    code: room.code,
    kind: room.kind,
    game: room.game,
    oneScreen: room.oneScreen,
    freeSeats: freeSeats(room).length,
    finished: isFinished(state),
    avatars: room.members.filter((member) => seated.includes(member.id)).map((member) => member.avatar),
  };
}

export function storyCard({ id, game, stars, story }: OfferedStory): StoryCard {
  return { id, game, stars, name: story.name, blurb: story.blurb, picture: story.picture };
}

function seatView(state: RoomState, seat: Seat, presenceOf: PresenceOf): SeatView {
  const member = state.room.members.find(({ id }) => id === seat.playerId);
  return {
    player: member
      ? { id: member.id, name: member.name, avatar: member.avatar, presence: presenceOf(member.id) }
      : null,
    computer: seat.computer,
    wish: seat.wish === possibleWish(state) ? seat.wish : null,
  };
}
