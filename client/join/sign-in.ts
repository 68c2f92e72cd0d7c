import { nanoid } from 'nanoid';
import { tidyCode } from '../../shared/letters.ts';
import { CODE_LENGTH } from '../../shared/limits.ts';
import type { JoinRequest } from '../../shared/protocol.ts';
import { isRefusal } from '../../shared/refusal.ts';
import type { SecretPicture, SignInName } from '../../shared/register.ts';
import type { RoomPreview } from '../../shared/room.ts';
import { joinRoom, previewRoom } from '../net/api.ts';
import type { Identity } from '../net/identities.ts';
import { redraw } from '../ui/page.ts';
import { saved } from '../ui/storage.ts';
import { freshProfile, type ProfileChoice } from './profile.ts';

export type Way = 'continue' | 'names' | 'new' | 'code';

/** The page has no token yet, and so no socket to hear on that sign-in has opened. */
const LOOK_EVERY_MS = 2000;

/** One child's way into a class. Nothing here draws. */
export class SignIn {
  room: RoomPreview;
  readonly known: Identity[];
  /** Set when the child is joining others on this device. */
  readonly friends?: Identity;
  readonly profile: ProfileChoice = freshProfile([]);
  /** The name that has been tapped, and the first of its pictures. */
  child?: SignInName;
  firstPicture?: SecretPicture;
  problem = '';
  #chosen?: Way;
  #isSomeoneElse = new URLSearchParams(location.search).has('new');
  #busy = false;
  readonly #done: (identity: Identity) => void;
  readonly #looking = setInterval(() => document.hidden || this.#look(), LOOK_EVERY_MS);

  constructor(room: RoomPreview, known: Identity[], done: (identity: Identity) => void, friends?: Identity) {
    this.room = room;
    this.known = known;
    this.friends = friends;
    this.#done = done;
  }

  /** Until the child chooses, it follows what the teacher does. */
  get way(): Way {
    if (this.#chosen) return this.#chosen;
    if (this.profile.typed) return 'new';
    if (this.room.class?.children) return 'names';
    if (this.known.length > 0 && !this.#isSomeoneElse) return 'continue';
    return this.room.class?.hasRegister ? 'names' : 'new';
  }

  /** With no way, it is whichever suits a child who is not one that this browser knows. */
  choose(way?: Way): void {
    this.#chosen = way;
    this.#isSomeoneElse = true;
    this.tapName(undefined);
  }

  tapName(child: SignInName | undefined): void {
    this.child = child;
    this.firstPicture = undefined;
    this.problem = '';
    redraw();
  }

  async tapPicture(picture: SecretPicture): Promise<void> {
    const first = this.firstPicture;
    this.firstPicture = first ? undefined : picture;
    this.problem = '';
    redraw();
    if (first && first !== picture)
      await this.#send({ playerId: this.child?.playerId, pictures: [first, picture] });
  }

  /** One box takes both a card's code and a seat code, which is shorter. */
  useCode(typed: string): Promise<void> {
    this.#chosen = 'code';
    const code = tidyCode(typed);
    return this.#send(
      code.length > CODE_LENGTH ? { signInCode: code, forLesson: true } : { seatCode: typed },
    );
  }

  joinAsNew(): Promise<void> {
    return this.#send({ name: this.profile.name, avatar: this.profile.avatar });
  }

  close(): void {
    clearInterval(this.#looking);
  }

  async #send(details: JoinRequest): Promise<void> {
    if (this.#busy) return;
    this.#busy = true;
    const { code } = this.room;
    // It outlives a reload, so a join whose answer was lost does not make a second child.
    const retryKey = saved<string | null>('sessionStorage', `joining:${code}`, null);
    const key = retryKey.get() ?? nanoid();
    retryKey.set(key);
    const joined = await joinRoom(
      code,
      { ...details, retryKey: key, together: this.friends !== undefined },
      this.friends?.token,
    );
    this.#busy = false;
    if (isRefusal(joined)) {
      this.problem = joined.message;
      return redraw();
    }
    retryKey.set(null);
    this.close();
    const signedIn = Boolean(details.pictures ?? details.signInCode);
    this.#done({
      code,
      token: joined.token,
      name: joined.name,
      avatar: joined.avatar,
      className: this.room.class?.name,
      signedIn,
    });
  }

  async #look(): Promise<void> {
    const room = await previewRoom(this.room.code);
    if (!isRefusal(room)) this.room = room;
    redraw();
  }
}
