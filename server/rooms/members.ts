import { generateName, isGeneratedName, spareAnimal } from '../../shared/names.ts';
import type { Joined, Profile } from '../../shared/protocol.ts';
import { distinctName } from '../games/names.ts';
import { isDoubtful } from '../games/rude-words.ts';
import type { Context, Member, Room } from './model.ts';
import { deriveToken, hashToken } from './tokens.ts';
import { identify } from './viewer.ts';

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
  const avatar =
    profile.avatar ??
    spareAnimal(
      others.map((member) => member.avatar),
      random.pick,
    );
  const asked = profile.name || generateName(avatar, random.pick);
  const doubtful = mayType && isDoubtful(asked);
  const allowed = isGeneratedName(asked) || (mayType && !doubtful);
  const name = distinctName(
    allowed ? asked : generateName(avatar, random.pick),
    others.map((member) => member.name),
  );
  return { name, avatar, askedName: doubtful ? asked : undefined };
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
