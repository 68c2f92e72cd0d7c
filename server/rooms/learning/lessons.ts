import { type LessonAction, type LessonKind, type Stage, UNPRACTISED } from '../../../shared/learning.ts';
import { isRefusal, type Refusal } from '../../../shared/refusal.ts';
import { refusals } from '../../../shared/refusals.ts';
import { likeliestForgotten } from '../../../shared/spacing.ts';
import { GAMES } from '../../games/catalogue.ts';
import type { Quotation } from '../../games/game.ts';
import { isSameSaying } from '../../games/quote/draw.ts';
import { choose, type Exercise, moreHelp, newExercise, rebuild } from '../../games/recall/exercise.ts';
import type { Context, RoomState, Viewer } from '../model.ts';
import { asCorrected, dropLesson, pageOf, recordOf, withRecord } from '../records.ts';
import { childrenIn, isClass, memberOf, tableAt } from '../state.ts';
import { isOver } from '../tables.ts';
import { noteAttempt, noteChoice, noteShown, whenIn } from './attempts.ts';
import type { Lesson } from './model.ts';

// A lesson is one child's bonus round, "remember" round or practice. It is kept in the child's record and not
// at the table, so two children go at their own pace, and no money depends on it.

/** A bonus round lasts as long as its table, unless it has been carried past that. */
export function lessonOf(state: RoomState, memberId: string): Lesson | undefined {
  const { lesson } = recordOf(state, memberId);
  return !lesson?.table || lesson.carried || state.tables.has(lesson.table) ? lesson : undefined;
}

/** The one on the child's screen. */
export function lessonInFront(state: RoomState, memberId: string): Lesson | undefined {
  const { practice } = recordOf(state, memberId);
  return practice && !practice.parked ? practice : lessonOf(state, memberId);
}

export function kindOf({ table, round }: Lesson): LessonKind {
  return table ? 'bonus' : round ? 'remember' : 'practice';
}

export function isFinished({ exercise, queue }: Lesson): boolean {
  return exercise.step === 'done' && queue.length === 0;
}

/** Undefined for a child whose book is empty. An exercise that is `begun` comes first. */
export function lessonFromBook(
  state: RoomState,
  memberId: string,
  context: Context,
  begun?: Exercise,
): Lesson | undefined {
  const taken = likeliestForgotten(recordOf(state, memberId).book, whenIn(state, context.now));
  const others = taken
    .map(({ quotation }) => quotation)
    .filter((one) => !begun || !isSameSaying(one, begun.quotation));
  const [first, ...queue] = [begun?.quotation ?? [], others].flat().slice(0, taken.length);
  if (!first) return undefined;
  const exercise = begun ?? newExercise(first, stageOf(state, memberId, first), context);
  return { exercise, queue, total: taken.length };
}

export function learn<State extends RoomState>(
  state: State,
  viewer: Viewer,
  action: LessonAction,
  context: Context,
): State | Refusal {
  if (action.type === 'begin-bonus') return beginBonus(state, viewer, action.stage, context);
  const lesson = lessonInFront(state, viewer.id);
  if (!lesson || action.type === 'dont-know') return refusals.wrongStep;

  if (action.type === 'next-saying') {
    const [next, ...queue] = lesson.queue;
    if (!next || lesson.exercise.step !== 'done') return refusals.wrongStep;
    const exercise = newExercise(next, stageOf(state, viewer.id, next), context);
    return withLesson(state, viewer.id, { ...lesson, queue, exercise });
  }

  const exercise = answer(lesson.exercise, action, context);
  if (isRefusal(exercise)) return exercise;
  const next = withLesson(state, viewer.id, { ...lesson, exercise });
  if (action.type !== 'choose') return noteOutcome(next, viewer, lesson, exercise, context.now);
  return lesson.exercise.wrongChoices.length > 0
    ? next
    : noteChoice(next, viewer.id, exercise.quotation, exercise.situations[action.situation], context.now);
}

/** `exercise` is what has become of the lesson's own, after a try or a call for help. */
function noteOutcome<State extends RoomState>(
  state: State,
  viewer: Viewer,
  lesson: Lesson,
  { quotation, attempts, recall }: Exercise,
  now: number,
): State {
  const attempt = attempts[lesson.exercise.attempts.length];
  if (!attempt) return noteShown(state, viewer.id, (one) => isSameSaying(one, quotation), now);
  const round = roundOf(state, viewer, lesson);
  const noted = noteAttempt(state, viewer, quotation, { ...attempt, activity: kindOf(lesson), round }, now);
  if (!round || !recall) return noted;
  return withRecord(noted, viewer.id, ({ results }) => {
    const earlier = results?.round === round ? results.recalls : [];
    // A bonus round that is done a second time does not count twice.
    return { results: { round, total: lesson.total, recalls: [...earlier, recall].slice(0, lesson.total) } };
  });
}

/** The round of a class that the lesson is a part of. */
function roundOf(state: RoomState, { seating }: Viewer, lesson: Lesson): number | undefined {
  const followsRound = lesson.table && lesson.table === seating?.tableId && !seating.own && isClass(state);
  return followsRound ? state.room.class.round?.number : lesson.round;
}

function withLesson<State extends RoomState>(state: State, memberId: string, lesson: Lesson): State {
  return withRecord(state, memberId, ({ practice }) =>
    practice && !practice.parked ? { practice: { ...practice, ...lesson } } : { lesson },
  );
}

function answer(
  exercise: Exercise,
  action: Extract<LessonAction, { type: 'rebuild' | 'choose' | 'more-help' }>,
  { content }: Context,
): Exercise | Refusal {
  if (action.type === 'rebuild') return rebuild(exercise, action.text, content.vocabulary);
  return action.type === 'choose' ? choose(exercise, action.situation) : moreHelp(exercise);
}

function beginBonus<State extends RoomState>(
  state: State,
  viewer: Viewer,
  asked: Stage | undefined,
  context: Context,
): State | Refusal {
  const table = tableAt(state, viewer.seating);
  if (!table || !isOver(table)) return refusals.stillPlaying;
  if (lessonOf(state, viewer.id)?.table === table.id) return state;
  if (!table.finishers?.flatMap(childrenIn).includes(viewer.id)) return refusals.wrongStep;
  const { quotation } = GAMES[table.game].outcome(table.state, 0);
  if (!quotation) return refusals.wrongStep;

  const stage = asked ?? stageOf(state, viewer.id, quotation);
  const exercise = newExercise(asCorrected(state, quotation), stage, context);
  return withRecord(parkPractice(state, viewer.id, context), viewer.id, () => ({
    lesson: { table: table.id, exercise, queue: [], total: 1 },
  }));
}

/** Tiles or first letters that were on the screen have shown the saying, even if it was never tried. */
export function leave<State extends RoomState>(
  state: State,
  memberId: string,
  { exercise }: Lesson,
  { now }: Context,
): State {
  if (exercise.step !== 'rebuild' || exercise.stage === 'unaided') return state;
  return noteShown(state, memberId, (one) => isSameSaying(one, exercise.quotation), now);
}

/** One that is finished leaves nothing to come back to. */
export function parkPractice<State extends RoomState>(
  state: State,
  memberId: string,
  context: Context,
): State {
  const { practice } = recordOf(state, memberId);
  if (!practice || practice.parked) return state;
  return withRecord(leave(state, memberId, practice, context), memberId, () => ({
    practice: isFinished(practice) ? undefined : { ...practice, parked: true },
  }));
}

function stageOf(state: RoomState, memberId: string, quotation: Quotation): Stage {
  if (memberOf(state.room, memberId)?.support?.tilesOnly) return 'tiles';
  return (pageOf(recordOf(state, memberId), quotation) ?? UNPRACTISED).stage;
}

/** A child who asks for another game, having only opened the bonus round, has skipped it. */
export function dropUntouchedLesson<State extends RoomState>(state: State, memberId: string): State {
  const exercise = lessonOf(state, memberId)?.exercise;
  const isUntouched =
    exercise?.step === 'rebuild' && exercise.tries === 0 && exercise.stage === exercise.firstStage;
  return isUntouched ? dropLesson(state, memberId) : state;
}
