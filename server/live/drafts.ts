import { nanoid } from 'nanoid';
import { type Blueprint, type DraftView, MINE } from '../../shared/maker.ts';
import { isRefusal, type Refusal } from '../../shared/refusal.ts';
import { refusals } from '../../shared/refusals.ts';
import { reviewText } from '../../shared/text/en/review.ts';
import { type Reviewed, unproved } from '../games/story/draft.ts';
import type { Story } from '../games/story/story.ts';
import { dungeonOf } from '../rooms/class/marking.ts';
import { asViewer } from '../rooms/decisions.ts';
import { addUpload, draftFor, saveDraft } from '../rooms/drafts/saving.ts';
import { draftView } from '../rooms/drafts/views.ts';
import type { ClassState, Draft, RoomState, Viewer } from '../rooms/model.ts';
import { hashToken } from '../rooms/tokens.ts';
import { identify } from '../rooms/viewer.ts';
import type { StorageQuota } from './quotas.ts';
import type { WritePath } from './write-path.ts';

/** Slow work, done away from the games. */
export interface Reviewer {
  reviewForm(code: string, blueprint: Blueprint): Promise<Reviewed | Refusal>;
  reviewFile(code: string, bytes: Uint8Array, forForm: boolean): Promise<Reviewed | Refusal>;
  writeStory(code: string, story: Story): Promise<string | Refusal>;
}

export interface StoryFile {
  name: string;
  source: string;
}

/** Who was let in, and the room as it stood then. */
interface Visit {
  state: RoomState;
  viewer: Viewer;
  tokenHash: string;
}

/** Reading and writing drafts. A draft is proved first, so the room's queue never waits for a proof. */
export class Drafts {
  readonly #path: WritePath;
  readonly #reviewer: Reviewer;
  readonly #quota: StorageQuota;

  constructor(path: WritePath, reviewer: Reviewer, quota: StorageQuota) {
    this.#path = path;
    this.#reviewer = reviewer;
    this.#quota = quota;
  }

  async read(code: string, token: string, id: string): Promise<DraftView | Refusal> {
    const draft = await this.#find(code, token, id);
    return isRefusal(draft) ? draft : draftView(draft);
  }

  async download(code: string, token: string, id: string): Promise<StoryFile | Refusal> {
    const draft = await this.#find(code, token, id);
    if (isRefusal(draft)) return draft;
    return draft.source ? { name: draft.story?.name ?? '', source: draft.source } : refusals.hasGaps;
  }

  async downloadDungeon(code: string, token: string, ids: string[]): Promise<StoryFile | Refusal> {
    const found = await this.#enter(code, token, ({ isTeacher }) => isTeacher);
    const story = isRefusal(found) ? found : dungeonOf(found.state as ClassState, ids);
    if (isRefusal(story)) return story;
    const source = await this.#reviewer.writeStory(code, story);
    return isRefusal(source) ? source : { name: story.name, source };
  }

  /** A form is stored even when it cannot be checked just now. `seen` is the revision that it was written over. */
  async save(code: string, token: string, blueprint: Blueprint, seen?: number): Promise<DraftView | Refusal> {
    const found = await this.#enter(code, token, ({ isAuthor }) => isAuthor);
    if (isRefusal(found)) return found;
    const reviewed = await this.#reviewer.reviewForm(code, blueprint);
    return this.#keep(found, isRefusal(reviewed) ? unchecked(blueprint) : reviewed, MINE, seen);
  }

  /** For asking before a file is received. The answer may have changed by the time that it has been. */
  async mayUpload(code: string, token: string): Promise<true | Refusal> {
    const found = await this.#enter(code, token, isUploader);
    return isRefusal(found) ? found : true;
  }

  /** A teacher's file joins the class's rooms. Outside a class it takes the draft's place. */
  async upload(code: string, token: string, bytes: Uint8Array): Promise<DraftView | Refusal> {
    const found = await this.#enter(code, token, isUploader);
    if (isRefusal(found)) return found;
    const inClass = found.viewer.isTeacher;
    const reviewed = await this.#reviewer.reviewFile(code, bytes, !inClass);
    return isRefusal(reviewed) ? reviewed : this.#keep(found, reviewed, inClass ? nanoid(12) : MINE);
  }

  /** The token is checked again as the draft is stored, since the review took time. */
  async #keep(
    { state: { room, drafts }, viewer, tokenHash }: Visit,
    written: Reviewed,
    id: string,
    seen?: number,
  ): Promise<DraftView | Refusal> {
    // Three copies: the draft, the one being tried, and the one behind the link.
    const weight = (value: unknown): number => 3 * Buffer.byteLength(JSON.stringify(value));
    const replaced = id === MINE ? drafts.get(viewer.id) : undefined;
    const full = await this.#quota.take(room.kind, weight(written) - weight(replaced ?? null));
    if (full) return full;
    const state = await this.#path.update(
      room.code,
      asViewer(tokenHash, (before, sender) =>
        id === MINE ? saveDraft(before, sender, written, seen) : addUpload(before, sender, written, id),
      ),
    );
    const draft = isRefusal(state) ? state : draftFor(state, viewer, id);
    return isRefusal(draft) ? draft : draftView(draft);
  }

  async #find(code: string, token: string, id: string): Promise<Draft | Refusal> {
    const found = await this.#enter(code, token, () => true);
    return isRefusal(found) ? found : draftFor(found.state, found.viewer, id);
  }

  async #enter(
    code: string,
    token: string,
    isAllowed: (viewer: Viewer) => boolean | undefined,
  ): Promise<Visit | Refusal> {
    const state = await this.#path.read(code);
    if (isRefusal(state)) return state;
    const tokenHash = hashToken(token);
    const viewer = identify(state.room, tokenHash);
    return viewer && isAllowed(viewer) ? { state, viewer, tokenHash } : refusals.notYourDraft;
  }
}

/** A child in a class has only the form. */
function isUploader({ role, isTeacher, isAuthor }: Viewer): boolean | undefined {
  return role === 'host' && (isTeacher || isAuthor);
}

function unchecked(blueprint: Blueprint): Reviewed {
  return unproved(blueprint, [{ part: 'room', text: reviewText.busy, mustMend: true }]);
}
