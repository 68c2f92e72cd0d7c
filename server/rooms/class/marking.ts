import { LIMITS } from '../../../shared/limits.ts';
import type { DraftCommand } from '../../../shared/maker.ts';
import { isRefusal, type Refusal } from '../../../shared/refusal.ts';
import { refusals } from '../../../shared/refusals.ts';
import { canStitch, stitch } from '../../games/story/stitch.ts';
import { kindOf, type Story } from '../../games/story/story.ts';
import { refuseUnlessFinished, stopTrying } from '../drafts/playing.ts';
import { erased, withDraft } from '../drafts/saving.ts';
import type { ClassState, Context } from '../model.ts';
import { without } from '../state.ts';
import { endRound, startRound } from './rounds.ts';

/** What a teacher does with the class's rooms. */
export function draftCommand(
  state: ClassState,
  command: DraftCommand,
  context: Context,
): ClassState | Refusal {
  if (command.type === 'play-rooms') {
    const story = dungeonOf(state, command.drafts);
    if (isRefusal(story)) return story;
    // One button takes a class from building to playing.
    const ready = state.room.class.round?.game === 'build' ? endRound(state, context) : state;
    return startRound(ready, kindOf(story), story, context);
  }

  const draft = state.drafts.get(command.draft);
  if (!draft) return refusals.noSuchDraft;
  if (command.type === 'delete-room')
    return draft.uploaded
      ? { ...state, drafts: without(state.drafts, draft.id) }
      : withDraft(stopTrying(state, draft.id), erased(draft));
  if (command.type === 'return-room')
    return withDraft(state, { ...draft, status: 'returned', teachersNote: command.note ?? '' });
  // An approval is for the very words that the teacher read.
  return (
    refuseUnlessFinished(draft, command.revision) ??
    withDraft(state, { ...draft, status: 'approved', teachersNote: '' })
  );
}

/** The approved rooms, chained in this order. One alone is played as it is. */
export function dungeonOf(state: ClassState, ids: readonly string[]): Story | Refusal {
  const stories: Story[] = [];
  let bytes = 0;
  for (const id of new Set(ids)) {
    const { status, story, source = '' } = state.drafts.get(id) ?? {};
    if (status !== 'approved' || !story) return refusals.notApproved;
    stories.push(story);
    bytes += Buffer.byteLength(source);
  }
  const [first, second] = stories;
  if (!second) return first ?? refusals.noSuchDraft;
  const tangled = stories.find((story) => !canStitch(story));
  if (tangled) return refusals.cannotStitch({ name: tangled.name });
  const dungeon = stitch(stories, { author: state.room.class.settings.name });
  return dungeon.scenes.length > LIMITS.storyRooms || bytes > LIMITS.storyBytes
    ? refusals.longDungeon
    : dungeon;
}
