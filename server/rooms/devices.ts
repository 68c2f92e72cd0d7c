import type { Presence } from '../../shared/table.ts';
import { memoize } from '../games/memoize.ts';
import type { Context, Device, Moment, Room, RoomState } from './model.ts';
import { memberOf, withRoom } from './state.ts';
import { deriveToken, hashToken } from './tokens.ts';

// A token belongs to a device. A child may be on several, and several children on one.

const LESSON_ONLY_MS = 4 * 60 * 60 * 1000;

export function newDevice(key: string, memberIds: string[], context: Context): Device {
  const salt = context.newId();
  return {
    salt,
    tokenHash: hashToken(deriveToken(key, salt)),
    memberIds,
    owner: memberIds[0],
    at: context.now,
  };
}

export function hasLapsed({ lessonOnly, at }: Device, now: number): boolean {
  return lessonOnly === true && now - at > LESSON_ONLY_MS;
}

const byMember = memoize((devices: Device[]) => {
  const found = new Map<string, Device[]>();
  for (const device of devices)
    for (const id of device.memberIds) found.set(id, [...(found.get(id) ?? []), device]);
  return found;
});

/** Oldest first. */
export function devicesOf({ devices }: Room, memberId: string): Device[] {
  return byMember(devices).get(memberId) ?? [];
}

/** Those on a device who have not been removed from the room. */
export function membersOn(room: Room, { memberIds }: Device): string[] {
  return memberIds.filter((id) => !memberOf(room, id)?.removed);
}

export function whoseGo(room: Room, device: Device): string | undefined {
  const members = membersOn(room, device);
  return members.find((id) => id === device.go) ?? members[0];
}

/** With none, nobody is expected. */
export function bestOf(presences: readonly Presence[]): Presence {
  if (presences.includes('online')) return 'online';
  return presences.includes('offline') ? 'offline' : 'away';
}

export function presenceOn(devices: readonly Device[], moment: Moment): Presence {
  return bestOf(devices.map(({ tokenHash }) => moment.presenceOf(tokenHash)));
}

export function presenceOfMember(room: Room, memberId: string, moment: Moment): Presence {
  return presenceOn(devicesOf(room, memberId), moment);
}

/** A device that is left with nobody goes, and its token with it. */
export function changeDevices<State extends RoomState>(
  state: State,
  change: (device: Device) => Device,
): State {
  const before = state.room.devices;
  const devices = before.map(change).filter(({ memberIds }) => memberIds.length > 0);
  const isSame = devices.length === before.length && devices.every((device, at) => device === before[at]);
  return isSame ? state : withRoom(state, { devices });
}

export function withoutMembers(device: Device, ids: readonly string[]): Device {
  const memberIds = device.memberIds.filter((id) => !ids.includes(id));
  if (memberIds.length === device.memberIds.length) return device;
  const [owner, go] = [device.owner, device.go].map((id) => memberIds.find((other) => other === id));
  return { ...device, memberIds, owner, go, versus: undefined };
}
