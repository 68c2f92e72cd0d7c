import type { BookEntry, LessonView } from '../../../shared/learning.ts';
import { isSameSaying } from '../../games/quote/draw.ts';
import { quotationCard } from '../../games/quote/view.ts';
import { exerciseView } from '../../games/recall/view.ts';
import type { BookPage, RoomState } from '../model.ts';
import { pageOf, recordOf } from '../records.ts';
import { lessonOf } from './lessons.ts';

/** Without the sayings that the child is about to be asked for. */
export function bookView(state: RoomState, memberId: string): BookEntry[] {
  const lesson = lessonOf(state, memberId);
  const due = lesson ? [...(lesson.exercise.recall ? [] : [lesson.exercise.quotation]), ...lesson.queue] : [];
  const pages = recordOf(state, memberId).book;
  return pages.filter(({ quotation }) => !due.some((one) => isSameSaying(one, quotation))).map(bookEntry);
}

function bookEntry({ quotation, stage, mastery, missed }: BookPage): BookEntry {
  return { card: quotationCard(quotation), stage, mastery, missed };
}

export function lessonView(state: RoomState, memberId: string): LessonView | undefined {
  const lesson = lessonOf(state, memberId);
  if (!lesson) return undefined;
  const { exercise, queue, total, table = null } = lesson;
  const page = exercise.recall && pageOf(recordOf(state, memberId), exercise.quotation);
  return {
    ...exerciseView(exercise),
    table,
    number: total - queue.length,
    total,
    entry: page ? bookEntry(page) : null,
  };
}
