import { generateName, isGeneratedName, spareAnimal } from '../../shared/names.ts';
import type { Profile } from '../../shared/protocol.ts';
import { distinctName } from '../games/names.ts';
import { isDoubtful } from '../games/rude-words.ts';
import type { Context, Member, Room, RoomState, Viewer } from './model.ts';
import { enrolled, without, withRoom } from './state.ts';
import { deriveToken, hashToken } from './tokens.ts';

const HOST = 'host';

export function credentials(key: string, context: Context): Pick<Member, 'salt' | 'tokenHash'> {
  const salt = context.newId();
  return { salt, tokenHash: hashToken(deriveToken(key, salt)) };
}

/**
 * The one rule for names, in every kind of room. Whatever the child did not choose is filled in, a doubtful name
 * gives way to a made-up one, and no two are the same.
 */
export function completeProfile(
  profile: Profile,
  others: Member[],
  { random }: Context,
  mayType = true,
): Pick<Member, 'name' | 'avatar' | 'askedName'> {
  const [names, avatars] = [others.map(({ name }) => name), others.map(({ avatar }) => avatar)];
  const avatar = profile.avatar ?? spareAnimal(avatars, random.pick);
  const asked = profile.name || generateName(avatar, random.pick);
  const doubtful = mayType && isDoubtful(asked);
  const allowed = isGeneratedName(asked) || (mayType && !doubtful);
  const name = distinctName(allowed ? asked : generateName(avatar, random.pick), names);
  return { name, avatar, askedName: doubtful ? asked : undefined };
}

/** The host and every member, as viewers. Two children at one screen are one viewer with two seats. */
export function viewersIn(
  room: Room,
  host: Partial<Viewer>,
  member: (isSeated: boolean) => Partial<Viewer>,
): Map<string, Viewer> {
  const places = new Map(
    room.seatings.flatMap((seating) =>
      seating.seats.map(({ playerId }, seat) => [playerId, { seating, seat }] as const),
    ),
  );
  const viewers = new Map<string, Viewer>();
  // A host has a seat only while trying a draft.
  for (const { id, tokenHash } of [{ id: HOST, tokenHash: room.hostTokenHash }, ...enrolled(room)]) {
    const place = places.get(id);
    const own = id === HOST ? { role: 'host' as const, ...host } : member(place !== undefined);
    const viewer: Viewer = viewers.get(tokenHash) ?? {
      role: 'player',
      id,
      seating: place?.seating,
      seats: [],
      ...own,
    };
    if (place) viewer.seats.push(place.seat);
    viewers.set(tokenHash, viewer);
  }
  return viewers;
}

/** Takes members out of the room, with all that it keeps of them. */
export function forget<State extends RoomState>(state: State, ids: readonly string[]): State {
  const members = state.room.members.filter(({ id }) => !ids.includes(id));
  const [records, receipts] = [without(state.records, ...ids), without(state.receipts, ...ids)];
  return withRoom({ ...state, records, receipts, drafts: without(state.drafts, ...ids) }, { members });
}
