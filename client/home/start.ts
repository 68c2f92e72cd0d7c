import { html } from 'lit-html';
import { common } from '#text/common.ts';
import type { Rules } from '../../shared/games/quote.ts';
import type { StoryKind } from '../../shared/games/story.ts';
import { pageRefusals } from '../../shared/page-refusals.ts';
import type { CreatedRoom, NewRoom } from '../../shared/protocol.ts';
import { isRefusal, type Refusal } from '../../shared/refusal.ts';
import type { Level } from '../../shared/table.ts';
import { quoteLanguage } from '../language/sayings.ts';
import { currentPlayer } from '../learn/players.ts';
import { createRoom, joinRoom, roomAddress } from '../net/api.ts';
import { adoptIdentity, type Identity } from '../net/identities.ts';
import { showRoom } from '../room/room.ts';
import { tell } from '../ui/dialog.ts';
import { canStore, saved } from '../ui/storage.ts';

type NewGame = Extract<NewRoom, { kind: 'duel' | 'solo' | 'practice' }>;

export const quoteLevel = saved<Level>('sessionStorage', 'level', 'easy');
export const rules = saved<Rules>('sessionStorage', 'rules', 'classic');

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

export async function forTeacher(way: 'hostClass' | 'askForOwnClass'): Promise<void> {
  if (starting) return;
  starting = true;
  await import('../teacher/new-class.ts').then(
    (ways) => ways[way](),
    () => fail(pageRefusals.offline),
  );
  starting = false;
}

export function startStory(game: StoryKind, title: string, story?: string): Promise<void> {
  return startSolo({ kind: 'solo', game, story }, { story: title });
}

/** Nobody else sees a story or a practice, so there is no name to choose. */
export function startSolo(room: NewGame, details: Partial<Identity>): Promise<void> {
  return open(room, async ({ code }) => {
    const joined = await joinRoom(code, {});
    if (isRefusal(joined)) return joined;
    const { token, name, avatar } = joined;
    return { code, token, name, avatar, player: currentPlayer().id, ...details };
  });
}

async function open(
  room: NewGame,
  identify: (created: CreatedRoom) => Promise<Identity | Refusal | undefined>,
): Promise<void> {
  if (starting) return;
  starting = true;
  const created = await createRoom(
    room.kind === 'practice'
      ? room
      : { ...room, quoteLevel: quoteLevel.get(), quoteLanguage: quoteLanguage(), rules: rules.get() },
  );
  if (isRefusal(created)) return fail(created);
  const identity = await identify(created);
  if (isRefusal(identity)) return fail(identity);
  if (identity) adoptIdentity(identity);
  if (!identity || canStore()) return location.assign(roomAddress(created.code));
  // Another page would not know of the seat, so this one becomes the room.
  history.pushState(null, '', roomAddress(created.code));
  addEventListener('popstate', () => location.reload());
  showRoom(identity);
}

function fail({ message }: Refusal): void {
  starting = false;
  tell(common.oops, html`<p>${message}</p>`);
}
