import { pageRefusals } from '../../shared/page-refusals.ts';
import { isRefusal } from '../../shared/refusal.ts';
import type { RoomPreview } from '../../shared/room.ts';
import { common } from '../../shared/text/en/common.ts';
import { previewRoom } from '../net/api.ts';
import { currentIdentity, knownIdentities } from '../net/identities.ts';
import { showRoom } from '../room/room.ts';
import { showTrouble } from '../ui/trouble.ts';
import { lookAgain } from './continue.ts';
import { showJoin } from './join.ts';

/** What a join link opens: the game if this tab is in it, else the way in. */
export async function enterRoom(code: string): Promise<void> {
  const identity = currentIdentity(code);
  if (identity) return showRoom(identity);

  const remembered = knownIdentities().filter((other) => other.code === code);
  const looks = await Promise.all(remembered.map(lookAgain));
  const room = looks.find((look) => !isRefusal(look)) ?? looks[0] ?? (await previewRoom(code));
  if (isRefusal(room))
    return showTrouble(room.message, room.code === 'not-found' ? undefined : common.tryAgain);
  // A child who has been removed from a class may be put back. Any other seat that has gone is gone.
  const known = remembered.filter((_, at) => room.class || (looks[at] as RoomPreview).you);
  if (room.story) return (await import('../maker/enter.ts')).visitRoom(code, room.story, known);
  if (room.finished && known.length === 0) return showTrouble(pageRefusals.roomFinished.message);
  showJoin(room, known, showRoom);
}
