import type { DraftAction } from '../../../shared/maker.ts';
import { isRefusal, type Refusal } from '../../../shared/refusal.ts';
import { refusals } from '../../../shared/refusals.ts';
import { kindOf, type Story } from '../../games/story/story.ts';
import type { Context, RoomState, Viewer } from '../model.ts';
import { EMPTY_SEAT, seatingOf, tableAt, without, withRoom, withTable } from '../state.ts';
import { newTable } from '../tables.ts';
import type { Draft } from './model.ts';
import { draftFor } from './saving.ts';

// A draft is played at an ordinary table in the room that holds it, so deleting that room leaves no copy.

/** `handIn` is given a finished draft, which is the very one that the author has seen. */
export function draftAction<State extends RoomState>(
  state: State,
  viewer: Viewer,
  action: DraftAction,
  context: Context,
  handIn: (draft: Draft) => State | Refusal,
): State | Refusal {
  if (action.type === 'stop-trying') return stopTrying(state, viewer.id);
  const draft = draftFor(state, viewer, action.type === 'try-room' ? action.draft : undefined);
  if (isRefusal(draft)) return draft;
  if (action.type === 'hand-in') return refuseUnlessFinished(draft, action.revision) ?? handIn(draft);
  return draft.story && draft.review.canTry
    ? seatAlone(state, viewer.id, draft.story, context, true)
    : refusals.cannotTry;
}

export function refuseUnlessFinished({ revision, review }: Draft, seen: number): Refusal | undefined {
  if (revision !== seen) return refusals.draftChanged;
  return review.finished ? undefined : refusals.draftUnfinished;
}

export function stopTrying<State extends RoomState>(state: State, playerId: string): State {
  return tableAt(state, seatingOf(state.room, playerId))?.trial ? unseat(state, playerId) : state;
}

export function seatAlone<State extends RoomState>(
  before: State,
  playerId: string,
  story: Story,
  context: Context,
  trial?: true,
): State {
  const state = unseat(before, playerId);
  const table = {
    ...newTable(state, kindOf(story), { seats: 1, firstSeat: 0, met: [], userStory: story }, context),
    trial,
  };
  const seating = { tableId: table.id, seats: [{ ...EMPTY_SEAT, playerId }] };
  return withTable(withRoom(state, { seatings: [...state.room.seatings, seating] }), table);
}

export function unseat<State extends RoomState>(state: State, playerId: string): State {
  const own = seatingOf(state.room, playerId);
  if (!own) return state;
  const cleared = { ...state, tables: without(state.tables, own.tableId ?? '') };
  return withRoom(cleared, { seatings: state.room.seatings.filter((seating) => seating !== own) });
}
