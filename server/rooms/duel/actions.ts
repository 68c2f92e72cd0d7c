import type { SeatIndex } from '../../../shared/games/quote.ts';
import { isLessonAction } from '../../../shared/learning.ts';
import type { PlayerAction } from '../../../shared/protocol.ts';
import type { Refusal } from '../../../shared/refusal.ts';
import { refusals } from '../../../shared/refusals.ts';
import type { Level, Wish } from '../../../shared/room.ts';
import { draftAction, isDraftAction, playSharedAgain } from '../drafts/playing.ts';
import { dropUntouchedLesson, learn } from '../learning/lessons.ts';
import { type Context, type RoomState, type Seating, tableAt, withSeats } from '../model.ts';
import { endTable, turnAt } from '../tables.ts';
import type { Viewer } from '../viewer.ts';
import { isFilled, phaseOf, reseat, soleSeating, startGame } from './seats.ts';

export function act(
  state: RoomState,
  viewer: Viewer,
  action: PlayerAction,
  context: Context,
): RoomState | Refusal {
  const { seating, seats: mine } = viewer;
  if (viewer.role === 'player' && state.room.pausedAt !== null) return refusals.paused;
  if (isDraftAction(action)) return draftAction(state, viewer, action, context);
  if (viewer.role !== 'player') return refusals.onlyPlayers;
  if (state.room.kind === 'maker')
    return action.type === 'rematch' ? playSharedAgain(state, viewer, context) : refusals.wrongStep;
  if (isLessonAction(action)) return learn(state, viewer, action, context);
  if (state.room.class && action.type !== 'give-up' && action.type !== 'keep-playing')
    return refusals.notInClass;
  if (!seating) return refusals.notStarted;

  const standIn = mine.some((index) => seating.seats[index]?.computer);
  if (action.type === 'take-seat-back') {
    if (!standIn) return refusals.seatIsYours;
    return reseat(
      state,
      (seat, index) => (mine.includes(index) ? { ...seat, computer: null } : seat),
      context,
    );
  }
  if (standIn) return refusals.computerHasSeat;

  switch (action.type) {
    case 'keep-playing':
      return withSeats(
        state,
        seating,
        seating.seats.map((seat, index) => {
          const isDeclined = seat.wish === 'give-up' && !mine.includes(index as SeatIndex);
          return {
            ...seat,
            wish: null,
            declinedAt: isDeclined ? tableAt(state, seating)?.version : undefined,
          };
        }),
      );
    case 'seat-computer':
      return seatComputer(state, action.level ?? 'easy', context);
    default:
      return makeWish(
        action.type === 'rematch' ? dropUntouchedLesson(state, viewer.id) : state,
        seating,
        mine,
        action.type,
        context,
      );
  }
}

/** The one wish that makes sense now. Any other is left over from before the game ended. */
export function possibleWish(state: RoomState, seating: Seating | undefined): Wish | null {
  const table = tableAt(state, seating);
  if (!table) return null;
  return turnAt(table) === null ? 'rematch' : 'give-up';
}

function makeWish(
  state: RoomState,
  seating: Seating,
  mine: number[],
  wish: Wish,
  context: Context,
): RoomState | Refusal {
  const possible = possibleWish(state, seating);
  if (possible === null) return refusals.notStarted;
  if (possible !== wish) return wish === 'rematch' ? refusals.stillPlaying : refusals.gameOver;
  if (wish === 'rematch' && !seating.seats.every(isFilled)) return refusals.needsPlayers;
  const seats = seating.seats.map((seat, index) =>
    mine.includes(index) ? { ...seat, wish, declinedAt: undefined } : seat,
  );
  return grantWish(withSeats(state, seating, seats), { ...seating, seats }, context);
}

function seatComputer(state: RoomState, level: Level, context: Context): RoomState | Refusal {
  if (phaseOf(state) === 'waiting') return refusals.notStarted;
  const isAway = (playerId: string): boolean =>
    state.room.members.some(
      ({ id, tokenHash }) => id === playerId && context.presenceOf(tokenHash) === 'away',
    );
  const vacant = soleSeating(state.room).seats.find(({ playerId }) => playerId === null || isAway(playerId));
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
  return grantWish(seated, soleSeating(seated.room), context);
}

/** The computer goes along with whatever the children want. */
function grantWish(state: RoomState, seating: Seating, context: Context): RoomState | Refusal {
  const wish = possibleWish(state, seating);
  const children = seating.seats.filter((seat) => seat.playerId !== null && !seat.computer);
  if (!children.every((seat) => seat.wish === wish)) return state;
  return wish === 'rematch'
    ? startGame(state, context)
    : endTable(state, tableAt(state, seating), 'gave-up', context);
}
