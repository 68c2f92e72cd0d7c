import { html } from 'lit-html';
import type { StoryKind } from '../../shared/games/story.ts';
import type { CreatedRoom, NewRoom } from '../../shared/protocol.ts';
import { isRefusal, type Refusal } from '../../shared/refusal.ts';
import type { Level } from '../../shared/table.ts';
import { common } from '../../shared/text/en/common.ts';
import { homeText } from '../../shared/text/en/lobby.ts';
import { createRoom, joinRoom, roomAddress } from '../net/api.ts';
import { adoptIdentity, type Identity } from '../net/identities.ts';
import { askFor, tell } from '../ui/dialog.ts';
import { saved } from '../ui/storage.ts';

type NewGame = Extract<NewRoom, { kind: 'duel' | 'solo' }>;

export const quoteLevel = saved<Level>('sessionStorage', 'level', 'easy');

// A double click makes one room.
let starting = false;
addEventListener('pageshow', () => {
  starting = false;
});

/** A player lets the host's token go, so that neither child has a say over the other. */
export function startGame(room: NewGame): Promise<void> {
  return open(room, async () => undefined);
}

export function hostGame(room: NewGame): Promise<void> {
  return open(room, async ({ code, hostToken }) => ({ code, token: hostToken, name: common.host }));
}

export async function hostClass(): Promise<void> {
  if (starting) return;
  starting = true;
  const refusal = await openClass();
  if (refusal?.reason !== 'wrongPassword') return refusal && fail(refusal);
  await askFor(homeText.password, refusal.message, {
    type: 'password',
    async submit(password) {
      const again = await openClass(password);
      return again?.reason === 'wrongPassword' ? { ...again, message: homeText.wrongPassword } : again;
    },
  });
  starting = false;
}

async function openClass(password?: string): Promise<Refusal | undefined> {
  const created = await createRoom({ kind: 'class', password });
  if (isRefusal(created)) return created;
  // The token rides in the fragment, which is never sent, so this works even where storage is blocked.
  location.assign(new URL(`class/${created.code}#${created.hostToken}`, document.baseURI));
  return undefined;
}

/** Nobody else sees a story played alone, so there is no name to choose. */
export function startStory(game: StoryKind, title: string, story?: string): Promise<void> {
  return open({ kind: 'solo', game, story }, async ({ code }) => {
    const joined = await joinRoom(code, {});
    return isRefusal(joined)
      ? joined
      : { code, token: joined.token, name: joined.name, avatar: joined.avatar, story: title };
  });
}

async function open(
  room: NewGame,
  identify: (created: CreatedRoom) => Promise<Identity | Refusal | undefined>,
): Promise<void> {
  if (starting) return;
  starting = true;
  const created = await createRoom({ ...room, quoteLevel: quoteLevel.get() });
  if (isRefusal(created)) return fail(created);
  const identity = await identify(created);
  if (isRefusal(identity)) return fail(identity);
  if (identity) adoptIdentity(identity);
  location.assign(roomAddress(created.code));
}

function fail({ message }: Refusal): void {
  starting = false;
  tell(common.oops, html`<p>${message}</p>`);
}
