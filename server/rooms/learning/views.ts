import type { BookEntry, LessonView } from '../../../shared/learning.ts';
import { justEarned, stateOf } from '../../../shared/progress.ts';
import { isSameSaying } from '../../games/quote/draw.ts';
import { quotationCard } from '../../games/quote/view.ts';
import { exerciseView } from '../../games/recall/view.ts';
import type { RoomState } from '../model.ts';
import { pageOf, recordOf } from '../records.ts';
import { kindOf, lessonInFront } from './lessons.ts';
import type { BookPage } from './model.ts';

/** Without the sayings that the child is about to be asked for. */
export function openPages(state: RoomState, memberId: string): BookPage[] {
  const { book, asking } = recordOf(state, memberId);
  const lesson = lessonInFront(state, memberId);
  const checked = asking?.left.length ? (state.plan?.checks?.at(-1)?.sayings ?? []) : [];
  const due = [
    ...(lesson ? [...(lesson.exercise.recall ? [] : [lesson.exercise.quotation]), ...lesson.queue] : []),
    ...checked.map(({ quotation }) => quotation),
  ];
  return book.filter(({ quotation }) => !due.some((one) => isSameSaying(one, quotation)));
}

export function bookEntry(page: BookPage): BookEntry {
  const { quotation, stage, mastery, missed } = page;
  return { card: quotationCard(quotation), stage, mastery, missed, state: stateOf(page) };
}

export function lessonView(state: RoomState, memberId: string): LessonView | undefined {
  const lesson = lessonInFront(state, memberId);
  if (!lesson) return undefined;
  const { exercise, queue, total, table = null } = lesson;
  const page = exercise.recall && pageOf(recordOf(state, memberId), exercise.quotation);
  return {
    ...exerciseView(exercise),
    kind: kindOf(lesson),
    table,
    number: total - queue.length,
    total,
    entry: page ? bookEntry(page) : null,
    earned:
      page && exercise.recall === 'recalled' ? justEarned(recordOf(state, memberId).book, page) : undefined,
  };
}
