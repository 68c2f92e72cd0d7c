import type { HostCommand } from '../../shared/protocol.ts';
import type { Refusal } from '../../shared/refusal.ts';
import { refusals } from '../../shared/text/refusals.ts';
import { type Context, EMPTY_SEAT, type RoomState, without, withRoom } from './model.ts';
import { endGame, isFilled, phaseOf, reseat, startGame } from './tables.ts';
import type { Viewer } from './viewer.ts';

export function command(
  state: RoomState,
  viewer: Viewer,
  order: HostCommand,
  context: Context,
): RoomState | Refusal {
  if (viewer.role !== 'host') return refusals.onlyHost;
  switch (order.type) {
    case 'end-game':
      return endGame(state, 'host-ended', context);
    case 'start-round':
      if (order.game && order.game !== state.room.game) return refusals.otherGame;
      if (phaseOf(state) === 'playing') return refusals.stillPlaying;
      return viewer.seating.seats.every(isFilled) ? startGame(state, context) : refusals.needsPlayers;
    case 'free-seat':
      return freeSeat(state, order.playerId, context);
  }
}

/** The game and the seat's money stay, for whoever joins next. */
function freeSeat(state: RoomState, playerId: string, context: Context): RoomState | Refusal {
  const members = state.room.members.filter((member) => member.id !== playerId);
  if (members.length === state.room.members.length) return refusals.noSuchPlayer;
  const removed = withRoom({ ...state, receipts: without(state.receipts, playerId) }, { members });
  return reseat(
    removed,
    (seat) => (seat.playerId === playerId ? EMPTY_SEAT : { ...seat, wish: null }),
    context,
  );
}
