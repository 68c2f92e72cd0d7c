import { type LessonAction, type Stage, UNPRACTISED } from '../../../shared/learning.ts';
import { isRefusal, type Refusal } from '../../../shared/refusal.ts';
import { refusals } from '../../../shared/refusals.ts';
import { GAMES } from '../../games/catalogue.ts';
import type { Quotation } from '../../games/game.ts';
import { isSameSaying } from '../../games/quote/draw.ts';
import {
  choose,
  type Exercise,
  moreHelp,
  newExercise,
  practised,
  rebuild,
} from '../../games/recall/exercise.ts';
import type { BookPage, Context, Lesson, RoomState, Viewer } from '../model.ts';
import { asCorrected, dropLesson, pageOf, recordOf, withPage, withRecord } from '../records.ts';
import { childrenIn, memberOf, tableAt } from '../state.ts';
import { isOver } from '../tables.ts';

// A lesson is one child's bonus round or "remember" round. It is kept in the child's record and not
// at the table, so two children go at their own pace, and no money depends on it.

const QUOTATIONS_IN_A_ROUND = 5;

/** A bonus round lasts as long as its table, unless it has been carried past that. */
export function lessonOf(state: RoomState, memberId: string): Lesson | undefined {
  const { lesson } = recordOf(state, memberId);
  return !lesson?.table || lesson.carried || state.tables.has(lesson.table) ? lesson : undefined;
}

export function isFinished({ exercise, queue }: Lesson): boolean {
  return exercise.step === 'done' && queue.length === 0;
}

/** Missed sayings first, and then whichever were met longest ago. */
function dueFirst(book: readonly BookPage[]): BookPage[] {
  return book.toSorted((a, b) => Number(b.missed) - Number(a.missed) || a.lastAt - b.lastAt);
}

/** Does nothing for a child whose book is empty. A bonus round that is half done becomes its first saying. */
export function startRemembering<State extends RoomState>(
  state: State,
  memberId: string,
  round: number,
  context: Context,
): State {
  const { book, lesson } = recordOf(state, memberId);
  const begun = lesson?.carried && !isFinished(lesson) ? lesson.exercise : undefined;
  const isBegun = ({ quotation }: BookPage): number =>
    Number(begun !== undefined && isSameSaying(quotation, begun.quotation));
  const [first, ...rest] = dueFirst(book)
    .sort((a, b) => isBegun(b) - isBegun(a))
    .slice(0, QUOTATIONS_IN_A_ROUND);
  if (!first) return state;
  const queue = rest.map(({ quotation }) => quotation);
  const exercise = begun ?? newExercise(first.quotation, stageOf(state, memberId, first.quotation), context);
  return withRecord(state, memberId, () => ({ lesson: { round, exercise, queue, total: queue.length + 1 } }));
}

export function learn<State extends RoomState>(
  state: State,
  viewer: Viewer,
  action: LessonAction,
  context: Context,
): State | Refusal {
  if (action.type === 'begin-bonus') return beginBonus(state, viewer, action.stage, context);
  const lesson = lessonOf(state, viewer.id);
  if (!lesson) return refusals.wrongStep;
  const record = recordOf(state, viewer.id);

  if (action.type === 'next-saying') {
    const [next, ...queue] = lesson.queue;
    if (!next || lesson.exercise.step !== 'done') return refusals.wrongStep;
    return withRecord(state, viewer.id, () => ({
      lesson: { ...lesson, queue, exercise: newExercise(next, stageOf(state, viewer.id, next), context) },
    }));
  }

  const exercise = answer(lesson.exercise, action);
  if (isRefusal(exercise)) return exercise;
  const page = pageOf(record, exercise.quotation);
  const justMarked = page && exercise.recall && !lesson.exercise.recall;
  const book = justMarked
    ? withPage(record.book, { ...page, ...practised(page, exercise), lastAt: context.now })
    : record.book;
  return withRecord(state, viewer.id, () => ({ book, lesson: { ...lesson, exercise } }));
}

function answer(
  exercise: Exercise,
  action: Extract<LessonAction, { type: 'rebuild' | 'choose' | 'more-help' }>,
): Exercise | Refusal {
  if (action.type === 'rebuild') return rebuild(exercise, action.text);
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
  return withRecord(state, viewer.id, () => ({ lesson: { table: table.id, exercise, queue: [], total: 1 } }));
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
