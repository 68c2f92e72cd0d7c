import type { PlayerAction } from '../../shared/protocol.ts';
import { isRefusal, type Refusal } from '../../shared/refusal.ts';
import type { Level, Presence, Wish } from '../../shared/room.ts';
import { refusals } from '../../shared/text/refusals.ts';
import { type Context, type RoomState, soleSeating } from './model.ts';
import { endGame, isFilled, phaseOf, reseat, startGame } from './tables.ts';
import type { Viewer } from './viewer.ts';

export type PresenceOf = (playerId: string) => Presence;

export function act(
  state: RoomState,
  viewer: Viewer,
  action: PlayerAction,
  presenceOf: PresenceOf,
  context: Context,
): RoomState | Refusal {
  if (viewer.role !== 'player') return refusals.onlyPlayers;
  const standIn = viewer.seats.some((index) => viewer.seating.seats[index]?.computer);
  if (action.type === 'take-seat-back') {
    if (!standIn) return refusals.seatIsYours;
    return reseat(
      state,
      (seat, index) => (viewer.seats.includes(index) ? { ...seat, computer: null } : seat),
      context,
    );
  }
  if (standIn) return refusals.computerHasSeat;

  switch (action.type) {
    case 'keep-playing':
      return reseat(state, (seat) => ({ ...seat, wish: null }), context);
    case 'seat-computer':
      return seatComputer(state, viewer, action.level ?? 'easy', presenceOf, context);
    default:
      return makeWish(state, viewer, action.type, context);
  }
}

/** The one wish that makes sense now. Any other is left over from before the game ended. */
export function possibleWish(state: RoomState): Wish | null {
  return ({ waiting: null, playing: 'give-up', over: 'rematch' } as const)[phaseOf(state)];
}

function makeWish(state: RoomState, viewer: Viewer, wish: Wish, context: Context): RoomState | Refusal {
  const possible = possibleWish(state);
  if (possible === null) return refusals.notStarted;
  if (possible !== wish) return wish === 'rematch' ? refusals.stillPlaying : refusals.gameOver;
  if (wish === 'rematch' && !viewer.seating.seats.every(isFilled)) return refusals.needsPlayers;
  const wished = reseat(
    state,
    (seat, index) => (viewer.seats.includes(index) ? { ...seat, wish } : seat),
    context,
  );
  return grantWish(wished, context);
}

function seatComputer(
  state: RoomState,
  viewer: Viewer,
  level: Level,
  presenceOf: PresenceOf,
  context: Context,
): RoomState | Refusal {
  if (phaseOf(state) === 'waiting') return refusals.notStarted;
  const vacant = viewer.seating.seats.find(
    ({ playerId }) => playerId === null || presenceOf(playerId) === 'away',
  );
  if (!vacant) return refusals.friendIsHere;
  // An unanswered offer to give up is dropped, or asking for an opponent would end the game.
  const seated = reseat(
    state,
    (seat) => {
      if (seat === vacant) return { ...seat, computer: seat.computer ?? level, wish: null };
      return seat.wish === 'give-up' ? { ...seat, wish: null } : seat;
    },
    context,
  );
  return grantWish(seated, context);
}

/** The computer goes along with whatever the children want. */
function grantWish(state: RoomState, context: Context): RoomState {
  const wish = possibleWish(state);
  const children = soleSeating(state.room).seats.filter((seat) => seat.playerId !== null && !seat.computer);
  if (!children.every((seat) => seat.wish === wish)) return state;
  const next = wish === 'rematch' ? startGame(state, context) : endGame(state, 'gave-up', context);
  return isRefusal(next) ? state : next;
}
