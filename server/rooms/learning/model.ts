import type { Totals } from '../../../shared/class.ts';
import type { Progress, Recall } from '../../../shared/learning.ts';
import type { CheckAnswers } from '../../../shared/plan.ts';
import type { Quotation } from '../../games/game.ts';
import type { Exercise } from '../../games/recall/exercise.ts';

/** A quotation that a child has met. */
export interface BookPage extends Progress {
  quotation: Quotation;
  lastAt: number;
}

export interface Lesson {
  /** What it belongs to: the table before a bonus round, or a "remember" round. Practice has neither. */
  table?: string;
  round?: number;
  /** A bonus round that was half done when its table was cleared. */
  carried?: true;
  exercise: Exercise;
  queue: Quotation[];
  total: number;
}

/** A check, as one child is going through it. */
export interface Asking {
  /** Each names a saying by its place in the check. One with `situations` asks for its meaning. */
  left: { saying: number; situations?: string[] }[];
  total: number;
  /** As they were, since the child must not see them change. */
  totals: Totals;
}

/** What one child has done in a room. */
export interface ChildRecord extends Omit<Totals, 'quotations' | 'helped' | 'recalled'> {
  book: BookPage[];
  lesson?: Lesson;
  /** The child's own, begun on that day. It is in front of `lesson` unless it has been put aside. */
  practice?: Lesson & { day: number; parked?: true };
  /** How the lesson of a class's round has gone. It outlasts the lesson. */
  results?: { round: number; total: number; recalls: Recall[] };
  checks?: CheckAnswers[];
  asking?: Asking;
  today?: { day: number; attempts: number };
  /** The part of `money` that was won outside a round. */
  moneyAlone?: number;
  /** The part that was won in the rounds of the lesson that began then. */
  lessonMoney?: { at: number; money: number };
  // What a class's next round needs: see `Setup` and `Pupil`.
  met: string[];
  partners: (string | null)[];
  starts: number;
}
