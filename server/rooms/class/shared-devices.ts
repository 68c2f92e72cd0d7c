import { LIMITS } from '../../../shared/limits.ts';
import type { Refusal } from '../../../shared/refusal.ts';
import { refusals } from '../../../shared/refusals.ts';
import type { DeviceAction } from '../../../shared/register.ts';
import { changeDevices, devicesOf, hasLapsed, membersOn, withoutMembers } from '../devices.ts';
import type { ClassState, Context, Device, Viewer } from '../model.ts';
import { withRoom } from '../state.ts';
import { areKeptApart } from './support.ts';

// Children come and go on a class's devices. A child shares at most one device with others.

export function isShared({ memberIds }: Device): boolean {
  return memberIds.length > 1;
}

function leaveShared(state: ClassState, memberId: string): ClassState {
  return changeDevices(state, (device) => (isShared(device) ? withoutMembers(device, [memberId]) : device));
}

/** Past the limit, the device that the child is least likely to miss makes way. Their first never does. */
export function addDevice(
  before: ClassState,
  memberId: string,
  device: Device,
  context: Context,
): ClassState {
  const state = leaveShared(before, memberId);
  const worth = ({ tokenHash, lessonOnly }: Device): number =>
    2 * Number(context.presenceOf(tokenHash) === 'online') + Number(!lessonOnly);
  const later = devicesOf(state.room, memberId).slice(1);
  const spare = later.sort((a, b) => worth(a) - worth(b)).slice(0, 2 - LIMITS.devicesOfChild);
  return withRoom(state, {
    devices: [...state.room.devices.filter((other) => !spare.includes(other)), device],
  });
}

export function addToDevice(
  state: ClassState,
  tokenHash: string,
  memberId: string,
  { now }: Context,
): ClassState | Refusal {
  const device = state.room.devices.find((one) => one.tokenHash === tokenHash);
  if (!device) return refusals.signedOut;
  if (membersOn(state.room, device).length === 0) return refusals.removed;
  const others = device.memberIds.filter((id) => id !== memberId);
  if (others.length >= LIMITS.childrenOnDevice) return refusals.deviceFull;
  if (areKeptApart(state, others, [memberId])) return refusals.notTogether;
  const joined: Device = {
    ...device,
    memberIds: [...others, memberId],
    lessonOnly: true,
    versus: undefined,
    at: now,
  };
  // Whoever had this device alone may have been sharing another.
  return changeDevices(state, (other) =>
    other === device ? joined : isShared(other) ? withoutMembers(other, joined.memberIds) : other,
  );
}

function signedOut(device: Device): Device {
  const guests = device.memberIds.filter((id) => id !== device.owner);
  return { ...withoutMembers(device, guests), lessonOnly: undefined };
}

export function signOutDevice(state: ClassState, tokenHash: string): ClassState {
  return changeDevices(state, (device) => (device.tokenHash === tokenHash ? signedOut(device) : device));
}

/** So that next week's child does not find last week's still signed in. */
export function signOutAfterLesson(state: ClassState, { now }: Context): ClassState {
  return changeDevices(state, (device) => (hasLapsed(device, now) ? signedOut(device) : device));
}

/** A lesson goes on for as long as it has new rounds. */
export function keepSignedIn(state: ClassState, context: Context): ClassState {
  return changeDevices(state, (device) =>
    device.lessonOnly && context.presenceOf(device.tokenHash) === 'online'
      ? { ...device, at: context.now, go: undefined }
      : device,
  );
}

export function deviceAction(
  state: ClassState,
  { members }: Viewer,
  action: DeviceAction,
): ClassState | Refusal {
  const device = devicesOf(state.room, members[0] ?? '').find(isShared);
  if (action.type === 'face-each-other' && members.length !== 2) return refusals.needsPair;
  if (!device || members.length < 2 || ('playerId' in action && !members.includes(action.playerId)))
    return refusals.wrongStep;
  const changed = (): Device => {
    if (action.type === 'face-each-other') return { ...device, versus: action.versus || undefined };
    return action.type === 'pass-to'
      ? { ...device, go: action.playerId }
      : withoutMembers(device, [action.playerId]);
  };
  return changeDevices(state, (other) => (other === device ? changed() : other));
}
