import type { Joined } from '../../shared/protocol.ts';
import type { Refusal } from '../../shared/refusal.ts';
import { refusals } from '../../shared/refusals.ts';
import { memoize } from '../games/memoize.ts';
import { rulesOf } from './kinds.ts';
import type { Room, Viewer } from './model.ts';
import { memberOf } from './state.ts';
import { deriveToken, hashToken } from './tokens.ts';

// A move leaves the room as it is, so this is worked out once for many moves.
const viewersOf = memoize((room: Room) => rulesOf(room).viewers(room));

export function identify(room: Room, tokenHash: string): Viewer | undefined {
  return viewersOf(room).get(tokenHash);
}

/** Names a viewer in receipts and rate limits. It is the same on each of a child's devices, whoever's go it is. */
export function senderOf({ members, id }: Viewer): string {
  return members[0] ?? id;
}

/** Why a token that `identify` does not know has no place. `was` is who it was a moment ago. */
export function whyNoPlace(room: Room, tokenHash: string, was?: Viewer): Refusal {
  if (room.devices.some((device) => device.tokenHash === tokenHash)) return refusals.removed;
  return was ? rulesOf(room).placeLost(room, was) : refusals.noPlace;
}

/** Finds whoever joined with this key. */
export function joinedWith(room: Room, key: string): Joined | undefined {
  const device = room.devices.findLast(
    ({ salt, tokenHash }) => hashToken(deriveToken(key, salt)) === tokenHash,
  );
  return device && joinedAs(room, device.owner ?? device.memberIds[0], deriveToken(key, device.salt));
}

/** Finds the latest child to be added to the device that has this token. */
export function joinedOn(room: Room, token: string): Joined | undefined {
  return joinedAs(room, identify(room, hashToken(token))?.members.at(-1), token);
}

function joinedAs(room: Room, memberId: string | undefined, token: string): Joined | undefined {
  const member = memberOf(room, memberId);
  const role = identify(room, hashToken(token))?.role === 'watcher' ? 'watcher' : 'player';
  return member && { playerId: member.id, token, role, name: member.name, avatar: member.avatar };
}

export function refuseUnlessTeacher(viewer: Viewer | undefined): Refusal | undefined {
  if (viewer?.isTeacher) return undefined;
  return viewer?.role === 'host' ? refusals.onlyInClass : refusals.onlyHost;
}

export function refuseUnlessOwner(viewer: Viewer | undefined): Refusal | undefined {
  return viewer?.isSubstitute ? refusals.onlyOwner : refuseUnlessTeacher(viewer);
}
