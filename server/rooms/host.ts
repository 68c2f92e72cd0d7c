import type { HostCommand } from '../../shared/protocol.ts';
import type { Refusal } from '../../shared/refusal.ts';
import { refusals } from '../../shared/refusals.ts';
import { classCommand } from './class/commands.ts';
import { withDeparted } from './credit.ts';
import { isFilled, phaseOf, reseat, soleSeating, soleTable, startGame } from './duel/seats.ts';
import { type Context, EMPTY_SEAT, isClass, type RoomState, without, withRoom, withTable } from './model.ts';
import { endTable, pause, resume } from './tables.ts';
import type { Viewer } from './viewer.ts';

export function command(
  state: RoomState,
  viewer: Viewer,
  order: HostCommand,
  context: Context,
): RoomState | Refusal {
  if (viewer.role !== 'host') return refusals.onlyHost;
  if (state.room.kind === 'maker') return refusals.onlyInClass;
  if (order.type === 'pause') return pause(state, context);
  if (order.type === 'resume') return resume(state, context);
  if (isClass(state)) return classCommand(state, order, context);

  switch (order.type) {
    case 'end-game':
    case 'end-round':
      return endTable(state, soleTable(state), 'host-ended', context);
    case 'start-round':
      if (order.game && order.game !== state.room.game) return refusals.otherGame;
      if (phaseOf(state) === 'playing') return refusals.stillPlaying;
      return soleSeating(state.room).seats.every(isFilled)
        ? startGame(state, context)
        : refusals.needsPlayers;
    case 'free-seat':
      return freeSeat(state, order.playerId, context);
    default:
      // The host of a duel may be one of its players, and must have no edge.
      return refusals.onlyInClass;
  }
}

/** The game and the seat's money stay, for whoever joins next. */
function freeSeat(state: RoomState, playerId: string, context: Context): RoomState | Refusal {
  const member = state.room.members.find(({ id }) => id === playerId);
  if (!member) return refusals.noSuchPlayer;
  const forgotten = {
    ...state,
    receipts: without(state.receipts, playerId),
    records: without(state.records, playerId),
  };
  const table = soleTable(state);
  const removed = withRoom(table ? withTable(forgotten, withDeparted(table, member)) : forgotten, {
    members: state.room.members.filter((other) => other !== member),
  });
  return reseat(
    removed,
    (seat) => (seat.playerId === playerId ? EMPTY_SEAT : { ...seat, wish: null }),
    context,
  );
}
