import { isDeepStrictEqual } from 'node:util';
import { LIMITS } from '../../../shared/limits.ts';
import { type DraftStatus, MINE } from '../../../shared/maker.ts';
import type { Refusal } from '../../../shared/refusal.ts';
import { refusals } from '../../../shared/refusals.ts';
import { reviewText } from '../../../shared/text/en/review.ts';
import { type Reviewed, unproved } from '../../games/story/draft.ts';
import type { RoomState, Viewer } from '../model.ts';
import type { Draft } from './model.ts';

// A draft is kept under its author's id. A teacher's uploads get ids of their own.

/** The one gate to a draft: only its author and their teacher get through. */
export function draftFor(state: RoomState, viewer: Viewer | undefined, id: string = MINE): Draft | Refusal {
  if (!viewer) return refusals.notYourDraft;
  const own = viewer.isAuthor && (id === MINE || id === viewer.id);
  if (!own && !viewer.isTeacher) return refusals.notYourDraft;
  return state.drafts.get(own ? viewer.id : id) ?? refusals.noSuchDraft;
}

export function withDraft<State extends RoomState>(state: State, draft: Draft): State {
  return { ...state, drafts: new Map(state.drafts).set(draft.id, draft) };
}

/** Any edit takes back an approval. A room that was returned keeps its note in sight until it is handed in. */
export function saveDraft(
  state: RoomState,
  viewer: Viewer,
  written: Reviewed,
  seen?: number,
): RoomState | Refusal {
  if (!viewer.isAuthor) return refusals.notYourDraft;
  const before = state.drafts.get(viewer.id);
  const unchanged = before && written.blueprint && isDeepStrictEqual(before.blueprint, written.blueprint);
  if (unchanged && before.story) return state;
  if (seen !== undefined && before && seen !== before.revision) return refusals.draftChanged;
  const status: DraftStatus = before?.status === 'returned' ? 'returned' : 'writing';
  return withDraft(state, {
    ...written,
    id: viewer.id,
    revision: (before?.revision ?? 0) + 1,
    status,
    teachersNote: before?.teachersNote ?? '',
  });
}

/** Its revision goes on rising, so that neither an old save nor an old approval can bring the words back. */
export function erased({ id, revision }: Draft): Draft {
  return {
    ...unproved(null, []),
    id,
    revision: revision + 1,
    status: 'returned',
    teachersNote: reviewText.erased,
    erased: true,
  };
}

export function addUpload(state: RoomState, viewer: Viewer, file: Reviewed, id: string): RoomState | Refusal {
  if (!viewer.isTeacher) return refusals.onlyInClass;
  const uploads = [...[...state.drafts.values()].filter(({ uploaded }) => uploaded), file];
  const bytes = uploads.reduce((sum, { source = '' }) => sum + Buffer.byteLength(source), 0);
  if (uploads.length > LIMITS.uploads || bytes > LIMITS.uploadBytes) return refusals.manyUploads;
  return withDraft(state, {
    ...file,
    id,
    revision: 1,
    status: 'handed-in',
    teachersNote: '',
    uploaded: true,
  });
}
