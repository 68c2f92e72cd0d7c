import { LIMITS } from '../../shared/limits.ts';
import { generateName, spareAnimal } from '../../shared/names.ts';
import type { Joined, JoinRequest, NewRoom, Profile } from '../../shared/protocol.ts';
import type { Refusal } from '../../shared/refusal.ts';
import { refusals } from '../../shared/text/refusals.ts';
import { GAMES } from '../games/catalogue.ts';
import {
  type Context,
  EMPTY_SEAT,
  type Member,
  type Room,
  type RoomState,
  soleSeating,
  withRoom,
} from './model.ts';
import { phaseOf, reseat } from './tables.ts';
import { deriveToken, hashToken } from './tokens.ts';
import { identify } from './viewer.ts';

export function newRoom(code: string, request: NewRoom, hostToken: string): RoomState {
  const solo = request.kind === 'solo';
  const game = solo ? request.game : 'quote';
  const opponent = solo ? { ...EMPTY_SEAT, computer: request.level ?? 'easy' } : EMPTY_SEAT;
  const room: Room = {
    code,
    kind: request.kind,
    game,
    story: solo ? request.story : undefined,
    oneScreen: !solo && request.oneScreen === true,
    hostTokenHash: hashToken(hostToken),
    members: [],
    seatings: [{ seats: [EMPTY_SEAT, opponent].slice(0, GAMES[game].seats), tableId: null }],
    gamesStarted: 0,
    met: [],
  };
  return { version: 0, room, tables: new Map(), receipts: new Map() };
}

/** In a duel a child may take over from the computer; in a solo game its seat is its own. */
export function freeSeats(room: Room): number[] {
  return soleSeating(room).seats.flatMap((seat, index) =>
    seat.playerId === null && (room.kind === 'duel' || seat.computer === null) ? [index] : [],
  );
}

export function watcherCount(room: Room): number {
  return room.members.length - soleSeating(room).seats.filter((seat) => seat.playerId !== null).length;
}

export function isFinished(state: RoomState): boolean {
  return phaseOf(state) === 'over' && freeSeats(state.room).length === 0;
}

/** Finds whoever joined with this key. */
export function joinedWith(room: Room, key: string): Joined | undefined {
  for (const { id, name, avatar, salt, tokenHash } of room.members) {
    const token = deriveToken(key, salt);
    if (hashToken(token) !== tokenHash) continue;
    const role = identify(room, tokenHash)?.role === 'player' ? 'player' : 'watcher';
    return { playerId: id, token, role, name, avatar };
  }
  return undefined;
}

export function join(
  state: RoomState,
  request: JoinRequest,
  key: string,
  context: Context,
): RoomState | Refusal {
  const { room } = state;
  if (joinedWith(room, key)) return state;
  if (isFinished(state)) return refusals.roomFinished;
  const seats = freeSeats(room).slice(0, room.oneScreen ? 2 : 1);
  if (seats.length === 0 && watcherCount(room) >= LIMITS.watchers) return refusals.roomFull;

  const salt = context.newId();
  const tokenHash = hashToken(deriveToken(key, salt));
  const members = [...room.members];
  for (const profile of seats.length === 2 ? [request, request.partner ?? {}] : [request]) {
    members.push({ id: context.newId(), ...dress(profile, members, context), tokenHash, salt });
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

function dress(profile: Profile, others: Member[], { random }: Context): Pick<Member, 'name' | 'avatar'> {
  const taken = others.map((member) => member.avatar);
  const avatar = profile.avatar ?? spareAnimal(taken, random.pick);
  return { name: profile.name || generateName(avatar, random.pick), avatar };
}
