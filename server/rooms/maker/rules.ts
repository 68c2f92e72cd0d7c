import { LIMITS } from '../../../shared/limits.ts';
import { isDraftAction } from '../../../shared/maker.ts';
import { isRefusal, type Refusal } from '../../../shared/refusal.ts';
import { refusals } from '../../../shared/refusals.ts';
import type { Story } from '../../games/story/story.ts';
import { newDevice } from '../devices.ts';
import type { Draft } from '../drafts/model.ts';
import { draftAction, seatAlone, unseat } from '../drafts/playing.ts';
import { withDraft } from '../drafts/saving.ts';
import { making } from '../drafts/views.ts';
import { completeProfile, forget, viewersIn } from '../members.ts';
import type { MakerRoom, Member, Moment, RoomState } from '../model.ts';
import type { RoomRules } from '../room-rules.ts';
import { seatingOf, tableAt, withRoom } from '../state.ts';

/** One draft, whose author is the host, and the games of the friends who open its link. */
export const makerRules: RoomRules<MakerRoom> = {
  create: (base) => ({ ...base, kind: 'maker', game: 'escape' }),
  viewers: (room) => viewersIn(room, { [room.hostTokenHash]: { isAuthor: true } }, () => ({})),
  placeLost: () => refusals.seatFreed,

  /** Each friend plays alone. When there are too many, the one who has been idle longest makes way. */
  join(before, request, key, context) {
    const story = sharedStory(before, context);
    if (isRefusal(story)) return story;
    const state = before.room.members.length < LIMITS.friends ? before : forgetIdlest(before);
    const { name, avatar } = completeProfile(request, [], context);
    const friend = { id: context.newId(), name, avatar };
    const joined = withRoom(state, {
      members: [...state.room.members, friend],
      devices: [...state.room.devices, newDevice(key, [friend.id], context)],
    });
    return seatAlone(joined, friend.id, story, context);
  },

  act(state, viewer, action, context) {
    // What is handed in is what the link plays from now on.
    const share = (draft: Draft): typeof state | Refusal =>
      context.sharing
        ? { ...withDraft(state, { ...draft, status: 'approved' }), story: draft.story }
        : refusals.sharingOff;
    if (isDraftAction(action)) return draftAction(state, viewer, action, context, share);
    if (viewer.role !== 'player') return refusals.onlyPlayers;
    const story = action.type === 'rematch' ? sharedStory(state, context) : refusals.wrongStep;
    return isRefusal(story) ? story : seatAlone(state, viewer.id, story, context);
  },

  command: () => refusals.onlyInClass,

  view(state, viewer, { sharing }) {
    if (!viewer.isAuthor) return {};
    const escapes = [...state.records.values()].filter((record) => record.escapes > 0).length;
    const link = { state: sharing ? (state.story ? 'open' : 'none') : 'off', escapes } as const;
    return { making: { ...making(state, viewer.id), link } };
  },

  preview(state, moment) {
    const story = sharedStory(state, moment);
    return isRefusal(story)
      ? story
      : { story: { name: story.name, author: story.author, picture: story.picture } };
  },
};

/** The story that the link plays, if there is one yet. */
function sharedStory({ story }: RoomState, { sharing }: Moment): Story | Refusal {
  if (!story) return refusals.wrongCode;
  return sharing ? story : refusals.sharingOff;
}

function forgetIdlest(state: RoomState): RoomState {
  const movedAt = ({ id }: Member): number => tableAt(state, seatingOf(state.room, id))?.movedAt ?? 0;
  const { id } = state.room.members.reduce((idlest, member) =>
    movedAt(member) < movedAt(idlest) ? member : idlest,
  );
  return forget(unseat(state, id), [id]);
}
