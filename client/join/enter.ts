import { pageRefusals } from '../../shared/page-refusals.ts';
import { isRefusal } from '../../shared/refusal.ts';
import { common } from '../../shared/text/en/common.ts';
import { previewRoom } from '../net/api.ts';
import { currentIdentity, knownIdentities } from '../net/identities.ts';
import { showRoom } from '../room/room.ts';
import { showTrouble } from '../ui/trouble.ts';
import { showJoin } from './join.ts';

/** What a join link opens: the game if this tab is in it, else the way in. */
export async function enterRoom(code: string): Promise<void> {
  const identity = currentIdentity(code);
  if (identity) return showRoom(identity);

  const room = await previewRoom(code);
  if (isRefusal(room))
    return showTrouble(room.message, room.code === 'not-found' ? undefined : common.tryAgain);
  const known = knownIdentities().filter((other) => other.code === code);
  if (room.story) return (await import('../maker/enter.ts')).visitRoom(code, room.story, known);
  if (room.finished && known.length === 0) return showTrouble(pageRefusals.roomFinished.message);
  showJoin(room, known, showRoom);
}
