import { LIMITS } from '../../../shared/limits.ts';
import type { DraftAction } from '../../../shared/maker.ts';
import type { JoinRequest, PlayerAction } from '../../../shared/protocol.ts';
import { isRefusal, type Refusal } from '../../../shared/refusal.ts';
import { refusals } from '../../../shared/refusals.ts';
import { kindOf, type Story } from '../../games/story/story.ts';
import { completeProfile, credentials } from '../members.ts';
import {
  type Context,
  EMPTY_SEAT,
  isBuilding,
  type RoomState,
  tableAt,
  without,
  withRoom,
  withTable,
} from '../model.ts';
import { newTable } from '../tables.ts';
import type { Viewer } from '../viewer.ts';
import { draftFor, handIn } from './saving.ts';

// A draft is played at an ordinary table in the room that holds it, so deleting that room leaves no copy.

export function isDraftAction(action: PlayerAction): action is DraftAction {
  return ['hand-in', 'try-room', 'stop-trying'].includes(action.type);
}

export function draftAction(
  state: RoomState,
  viewer: Viewer,
  action: DraftAction,
  context: Context,
): RoomState | Refusal {
  if (action.type === 'stop-trying') return stopTrying(state, viewer.id);
  const draft = draftFor(state, viewer, action.type === 'try-room' ? action.draft : undefined);
  if (isRefusal(draft)) return draft;
  if (viewer.role === 'player' && !isBuilding(state.room)) return refusals.notBuilding;
  if (action.type === 'hand-in') return handIn(state, draft, action.revision, context);
  if (!draft.story || !draft.review.canTry) return refusals.cannotTry;
  return seatAlone(state, viewer.id, draft.story, context, true);
}

export function stopTrying<State extends RoomState>(state: State, playerId: string): State {
  const own = state.room.seatings.find(({ seats }) => seats[0]?.playerId === playerId);
  return tableAt(state, own)?.trial ? unseat(state, playerId) : state;
}

/** The story that a room's link plays, if there is one yet. */
export function sharedStory({ story }: RoomState, { sharing }: Pick<Context, 'sharing'>): Story | Refusal {
  if (!story) return refusals.wrongCode;
  return sharing ? story : refusals.sharingOff;
}

/** Each friend plays alone. When there are too many, the one who has been idle longest makes way. */
export function joinShared(
  before: RoomState,
  request: JoinRequest,
  key: string,
  context: Context,
): RoomState | Refusal {
  const story = sharedStory(before, context);
  if (isRefusal(story)) return story;
  const state = before.room.members.length < LIMITS.friends ? before : forgetIdlest(before);
  const { name, avatar } = completeProfile(request, [], context);
  const friend = { id: context.newId(), name, avatar, ...credentials(key, context) };
  return seatAlone(withRoom(state, { members: [...state.room.members, friend] }), friend.id, story, context);
}

export function playSharedAgain(state: RoomState, viewer: Viewer, context: Context): RoomState | Refusal {
  const story = sharedStory(state, context);
  return isRefusal(story) ? story : seatAlone(state, viewer.id, story, context);
}

function seatAlone(
  before: RoomState,
  playerId: string,
  story: Story,
  context: Context,
  trial?: true,
): RoomState {
  const state = unseat(before, playerId);
  const table = {
    ...newTable(state, kindOf(story), { firstSeat: 0, met: [], written: story }, context),
    trial,
  };
  const seating = { tableId: table.id, seats: [{ ...EMPTY_SEAT, playerId }] };
  return withTable(withRoom(state, { seatings: [...state.room.seatings, seating] }), table);
}

function unseat<State extends RoomState>(state: State, playerId: string): State {
  const { seatings } = state.room;
  const own = seatings.find(({ seats }) => seats[0]?.playerId === playerId);
  if (!own) return state;
  const cleared = { ...state, tables: without(state.tables, own.tableId ?? '') };
  return withRoom(cleared, { seatings: seatings.filter((seating) => seating !== own) });
}

function forgetIdlest(state: RoomState): RoomState {
  const movedAt = new Map(
    state.room.seatings.map((seating) => [seating.seats[0]?.playerId, tableAt(state, seating)?.movedAt ?? 0]),
  );
  const [idlest] = state.room.members.toSorted((a, b) => (movedAt.get(a.id) ?? 0) - (movedAt.get(b.id) ?? 0));
  const id = idlest?.id ?? '';
  return withRoom(
    { ...unseat(state, id), records: without(state.records, id), receipts: without(state.receipts, id) },
    { members: state.room.members.filter((member) => member !== idlest) },
  );
}
