import type { Joined } from '../../shared/protocol.ts';
import type { Refusal } from '../../shared/refusal.ts';
import { refusals } from '../../shared/refusals.ts';
import { memoize } from '../games/memoize.ts';
import { rulesOf } from './kinds.ts';
import type { Room, Viewer } from './model.ts';
import { deriveToken, hashToken } from './tokens.ts';

// A move leaves the room as it is, so this is worked out once for many moves.
const viewersOf = memoize((room: Room) => rulesOf(room).viewers(room));

export function identify(room: Room, tokenHash: string): Viewer | undefined {
  return viewersOf(room).get(tokenHash);
}

/** Why a token that `identify` does not know has no place. `wasIn` says that it had one a moment ago. */
export function whyNoPlace(room: Room, tokenHash: string, wasIn = false): Refusal {
  if (room.members.some((member) => member.tokenHash === tokenHash)) return refusals.removed;
  return wasIn ? rulesOf(room).placeLost : refusals.noPlace;
}

/** Finds whoever joined with this key. */
export function joinedWith(room: Room, key: string): Joined | undefined {
  for (const { id, name, avatar, salt, tokenHash } of room.members) {
    const token = deriveToken(key, salt);
    if (hashToken(token) !== tokenHash) continue;
    const role = identify(room, tokenHash)?.role === 'watcher' ? 'watcher' : 'player';
    return { playerId: id, token, role, name, avatar };
  }
  return undefined;
}

export function refuseUnlessTeacher(viewer: Viewer | undefined): Refusal | undefined {
  if (viewer?.isTeacher) return undefined;
  return viewer?.role === 'host' ? refusals.onlyInClass : refusals.onlyHost;
}
