import type { Refusal } from '../../../shared/refusal.ts';
import { refusals } from '../../../shared/refusals.ts';
import type { ClassRoom, Room, RoomState } from '../model.ts';
import { isClass, withClass } from '../state.ts';
import { deriveToken, hashToken, projectorToken } from '../tokens.ts';
import type { Key } from './model.ts';

export function keyOf(token: string): Key {
  return { tokenHash: hashToken(token), projectorTokenHash: hashToken(projectorToken(token)) };
}

/** The same every time, so links that are made with it last. `recover` changes the first key, and so this one too. */
export function spareToken({ hostTokenHash }: Room, secret: string): string {
  return deriveToken(hostTokenHash, secret);
}

/** Gives whoever holds the data folder a teacher's key, and leaves every other key as it is. */
export function addSpareKey(state: RoomState, secret: string): RoomState | Refusal {
  if (!isClass(state)) return refusals.wrongCode;
  const { spareKeys = [] } = state.room.class;
  const key = keyOf(spareToken(state.room, secret));
  if (spareKeys.some(({ tokenHash }) => tokenHash === key.tokenHash)) return state;
  return withClass(state, { spareKeys: [...spareKeys, key] });
}

/** Whoever has found the lost key is shut out, and so is any link that was made with it. */
export function withOnlyKey(room: ClassRoom, token: string): ClassRoom {
  const { tokenHash, projectorTokenHash } = keyOf(token);
  return {
    ...room,
    hostTokenHash: tokenHash,
    class: { ...room.class, projectorTokenHash, substitute: undefined, spareKeys: undefined },
  };
}
