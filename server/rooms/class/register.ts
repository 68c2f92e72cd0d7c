import { LIMITS } from '../../../shared/limits.ts';
import type { JoinRequest } from '../../../shared/protocol.ts';
import type { Refusal } from '../../../shared/refusal.ts';
import { refusals } from '../../../shared/refusals.ts';
import { distinctName } from '../../games/names.ts';
import { newCode } from '../codes.ts';
import { completeProfile, credentials, forget } from '../members.ts';
import type { ClassState, Context, Member } from '../model.ts';
import { enrolled, withRoom } from '../state.ts';

/** Removed children are kept so that it can be undone, but a flood of them must not grow without end. */
const REMOVED_KEPT = 200;

export function joinClass(
  state: ClassState,
  request: JoinRequest,
  key: string,
  context: Context,
): ClassState | Refusal {
  if (request.seatCode !== undefined) return claimSeat(state, request.seatCode, key, context);
  const { settings, round } = state.room.class;
  if (settings.locked) return refusals.locked;
  if (enrolled(state.room).length >= LIMITS.classSize) return refusals.classFull;

  const member: Member = {
    id: context.newId(),
    ...completeProfile(request, enrolled(state.room), context, settings.names === 'typed'),
    ...credentials(key, context),
    joinedAt: context.now,
    joinedInRound: round?.number ?? 0,
  };
  return withRoom(state, { members: [...state.room.members, member] });
}

export function rename(state: ClassState, playerId: string, name: string): ClassState | Refusal {
  if (name === '') return refusals.emptyName;
  return changeChild(state, playerId, {
    name: distinctName(name, namesBesides(state, playerId)),
    askedName: undefined,
  });
}

/** The old token stops working at once. The seat then waits for a device that gives the seat code. */
export function releaseSeat(state: ClassState, playerId: string, context: Context): ClassState | Refusal {
  return changeChild(state, playerId, {
    ...credentials(context.newId(), context),
    seatCode: newCode(context.random),
  });
}

export function setRemoved(state: ClassState, playerIds: string[], removed: boolean): ClassState | Refusal {
  if (!playerIds.every((id) => state.room.members.some((member) => member.id === id)))
    return refusals.noSuchPlayer;
  const taken = namesBesides(state);
  const all = state.room.members.map((member) => {
    if (!playerIds.includes(member.id) || Boolean(member.removed) === removed) return member;
    // Someone else may have taken the name meanwhile.
    const name = removed ? member.name : distinctName(member.name, taken);
    taken.push(name);
    return { ...member, name, removed };
  });
  // Those who have never played are the first to be forgotten.
  const hasPlayed = (member: Member): number =>
    Number(Boolean(state.records.get(member.id)?.book.length) || state.drafts.has(member.id));
  const forgotten = all
    .filter((member) => member.removed)
    .sort((a, b) => hasPlayed(a) - hasPlayed(b))
    .slice(0, -REMOVED_KEPT)
    .map(({ id }) => id);
  const next = forget(withRoom(state, { members: all }), forgotten);
  return enrolled(next.room).length > LIMITS.classSize ? refusals.classFull : next;
}

export function isNewcomer({ room }: ClassState, member: Member): boolean {
  return member.joinedInRound === room.class.round?.number;
}

function claimSeat(state: ClassState, seatCode: string, key: string, context: Context): ClassState | Refusal {
  const member = enrolled(state.room).find((one) => one.seatCode === seatCode);
  return member
    ? changeChild(state, member.id, { ...credentials(key, context), seatCode: undefined })
    : refusals.wrongSeatCode;
}

function changeChild(state: ClassState, playerId: string, changes: Partial<Member>): ClassState | Refusal {
  const { members } = state.room;
  if (!members.some(({ id }) => id === playerId)) return refusals.noSuchPlayer;
  return withRoom(state, {
    members: members.map((member) => (member.id === playerId ? { ...member, ...changes } : member)),
  });
}

function namesBesides({ room }: ClassState, playerId?: string): string[] {
  return enrolled(room).flatMap(({ id, name }) => (id === playerId ? [] : [name]));
}
