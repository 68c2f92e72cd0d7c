import { generateName, spareAnimal } from '../../shared/names.ts';
import type { Joined, Profile } from '../../shared/protocol.ts';
import type { Context, Member, Room } from './model.ts';
import { deriveToken, hashToken } from './tokens.ts';
import { identify } from './viewer.ts';

export function credentials(key: string, context: Context): Pick<Member, 'salt' | 'tokenHash'> {
  const salt = context.newId();
  return { salt, tokenHash: hashToken(deriveToken(key, salt)) };
}

/** Fills in whatever the child did not choose. */
export function dress(
  profile: Profile,
  others: Member[],
  { random }: Context,
): Pick<Member, 'name' | 'avatar'> {
  const taken = others.map((member) => member.avatar);
  const avatar = profile.avatar ?? spareAnimal(taken, random.pick);
  return { name: profile.name || generateName(avatar, random.pick), avatar };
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
