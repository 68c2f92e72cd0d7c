import type { MoveMessage, PlayerAction, RoundOptions } from '../../../../shared/protocol.ts';
import type { Refusal } from '../../../../shared/refusal.ts';
import type { RoomView } from '../../../../shared/room.ts';
import { lessonOf } from '../../learning/lessons.ts';
import type { Lesson } from '../../learning/model.ts';
import type { ClassState, Context, Moment, Viewer } from '../../model.ts';
import { clearRound, recordOf } from '../../records.ts';
import { enrolled, withClass } from '../../state.ts';

/** One kind of round. Each function is called only while that is the class's latest. */
export interface Activity {
  /** It can be run from the front, with no child connected. */
  needsNoDevice?: true;
  /** The class has just been cleared, and `present` are the children with a device to start with. */
  start(state: ClassState, present: string[], context: Context, options: RoundOptions): ClassState | Refusal;
  /** After any command, and whenever anyone comes or goes. It returns `state` itself if all is well. */
  attend?(state: ClassState, context: Context): ClassState;
  /** For each child who is present while it runs. It leaves alone one who has something to do. */
  admit?(state: ClassState, memberId: string, context: Context): ClassState;
  /** Whether the child has a part of it still to do. */
  isBusy(state: ClassState, memberId: string): boolean;
  /** How far the child is through what it asks of each alone, from 0 to 1. */
  shareDone?(state: ClassState, memberId: string): number | null;
  /** A child who is not `here` does not hold it up. */
  isRunning(state: ClassState, here: ReadonlySet<string>): boolean;
  /** For the projector. */
  progress(state: ClassState, here: ReadonlySet<string>): { total: number; finished: number };
  end(state: ClassState, context: Context): ClassState;
  /** In place of `end`, for a round that was left as it stood when the lesson finished. */
  abandon?(state: ClassState, context: Context): ClassState;
  /** Undefined for an action that is none of this round's. */
  act?(
    state: ClassState,
    viewer: Viewer,
    action: PlayerAction,
    context: Context,
  ): ClassState | Refusal | undefined;
  /** Undefined for a move that is simply played. */
  move?(
    state: ClassState,
    viewer: Viewer,
    message: MoveMessage,
    context: Context,
  ): ClassState | Refusal | undefined;
  view?(state: ClassState, viewer: Viewer, moment: Moment): Partial<RoomView>;
}

/** For a round with no games of its own. Any table is a draft being tried. */
export function markEnded(state: ClassState): ClassState {
  const cleared = clearRound(state);
  const { round } = cleared.room.class;
  return withClass(cleared, { round: round && { ...round, ended: true } });
}

/** A child who has finished may have gone on to something else, and then only their results are left. */
export function shareOfLesson(
  state: ClassState,
  memberId: string,
  belongs: (lesson: Lesson) => boolean,
): number | null {
  const [lesson, { results }] = [lessonOf(state, memberId), recordOf(state, memberId)];
  if (lesson && belongs(lesson))
    return (lesson.total - lesson.queue.length - Number(lesson.exercise.step !== 'done')) / lesson.total;
  return results && results.round === state.room.class.round?.number
    ? results.recalls.length / results.total
    : null;
}

/** For a round that each child does alone. */
export function progressOf(state: ClassState, { shareDone }: Activity): ReturnType<Activity['progress']> {
  const shares = enrolled(state.room).flatMap(({ id }) => shareDone?.(state, id) ?? []);
  return { total: shares.length, finished: shares.filter((share) => share === 1).length };
}
