import { LIMITS } from '../../shared/limits.ts';
import type { JoinRequest } from '../../shared/protocol.ts';
import { isRefusal, type Refusal } from '../../shared/refusal.ts';
import { refusals } from '../../shared/refusals.ts';
import { joinClass } from './class/register.ts';
import { attend } from './class/rounds.ts';
import { joinShared } from './drafts/playing.ts';
import { phaseOf, reseat, soleSeating } from './duel/seats.ts';
import { completeProfile, credentials, joinedWith } from './members.ts';
import { type Context, EMPTY_SEAT, isClass, type Room, type RoomState, withRoom } from './model.ts';

/** In a duel a child may take over from the computer; in a solo game its seat is its own. */
export function freeSeats(room: Room): number[] {
  return soleSeating(room).seats.flatMap((seat, index) =>
    seat.playerId === null && (room.kind === 'duel' || seat.computer === null) ? [index] : [],
  );
}

function watcherCount(room: Room): number {
  return room.members.length - soleSeating(room).seats.filter((seat) => seat.playerId !== null).length;
}

export function isFinished(state: RoomState): boolean {
  return phaseOf(state) === 'over' && freeSeats(state.room).length === 0;
}

export function join(
  state: RoomState,
  request: JoinRequest,
  key: string,
  context: Context,
): RoomState | Refusal {
  const { room } = state;
  if (joinedWith(room, key)) return state;
  if (isClass(state)) {
    const joined = joinClass(state, request, key, context);
    return isRefusal(joined) ? joined : attend(joined, context);
  }
  if (room.kind === 'maker') return joinShared(state, request, key, context);
  if (isFinished(state)) return refusals.roomFinished;
  const seats = freeSeats(room).slice(0, room.oneScreen ? 2 : 1);
  if (seats.length === 0 && watcherCount(room) >= LIMITS.watchers) return refusals.roomFull;

  const token = credentials(key, context);
  const members = [...room.members];
  for (const profile of seats.length === 2 ? [request, request.partner ?? {}] : [request]) {
    const { name, avatar } = completeProfile(profile, members, context);
    members.push({ id: context.newId(), name, avatar, ...token });
  }

  const newcomers = members.slice(room.members.length);
  return reseat(
    withRoom(state, { members }),
    (seat, index) => {
      const newcomer = newcomers[seats.indexOf(index)];
      return newcomer ? { ...EMPTY_SEAT, playerId: newcomer.id } : seat;
    },
    context,
  );
}
