import { refusals } from '../../../../shared/refusals.ts';
import { isFinished, lessonOf, startRemembering } from '../../learning/lessons.ts';
import type { ClassState, Context, Lesson } from '../../model.ts';
import { enrolled } from '../../state.ts';
import { type Activity, markEnded } from './activity.ts';

/** Each child rebuilds sayings from their own book. */
export const remember: Activity = {
  start(state, present, context) {
    const given = present.reduce((next, id) => admit(next, id, context), state);
    return given === state ? refusals.nothingToRemember : given;
  },
  admit,
  isRunning: (state, here) => !lessonsOf(state, [...here]).every(isFinished),
  progress(state) {
    const children = enrolled(state.room).map(({ id }) => id);
    const lessons = lessonsOf(state, children);
    return { total: lessons.length, finished: lessons.filter(isFinished).length };
  },
  end: markEnded,
};

function admit(state: ClassState, memberId: string, context: Context): ClassState {
  const number = state.room.class.round?.number ?? 0;
  return lessonOf(state, memberId)?.round ? state : startRemembering(state, memberId, number, context);
}

function lessonsOf(state: ClassState, memberIds: string[]): Lesson[] {
  return memberIds.flatMap((id) => lessonOf(state, id) ?? []).filter(({ round }) => round);
}
