import type { QuotationCard } from './games/quote.ts';

/** From the most help to none. */
export const STAGES = ['tiles', 'letters', 'unaided'] as const;
export type Stage = (typeof STAGES)[number];

/** `shown` means that the child had to be shown the answer. */
export type Recall = 'recalled' | 'helped' | 'shown';
export const MASTERIES = ['seen', 'helped', 'recalled'] as const;
export type Mastery = (typeof MASTERIES)[number];

export interface Practice {
  /** The help that the child gets next time. */
  stage: Stage;
  /** The best that they have done. */
  mastery: Mastery;
  /** The last try needed more help than it started with. */
  missed: boolean;
}

export const UNPRACTISED: Practice = { stage: 'tiles', mastery: 'seen', missed: false };

export interface BookEntry extends Practice {
  card: QuotationCard;
}

export type LessonAction =
  /** Outside a class the browser keeps the book, so it says how much help is due. */
  | { type: 'begin-bonus'; stage?: Stage }
  | { type: 'rebuild'; text: string }
  | { type: 'choose'; situation: number }
  | { type: 'more-help' }
  | { type: 'next-saying' };

export function isLessonAction(action: { type: string }): action is LessonAction {
  return ['begin-bonus', 'rebuild', 'choose', 'more-help', 'next-saying'].includes(action.type);
}

export interface LessonView {
  /** The table that a bonus round follows, or null in a "remember" round. */
  table: string | null;
  number: number;
  total: number;
  step: 'rebuild' | 'situation' | 'done';
  stage: Stage;
  /** What brings the saying to mind. With no meaning to go on, `opening` has its first word. */
  cue: { author: string | null; meaning: string | null; opening: string };
  /** Shuffled words, at the `tiles` stage. */
  tiles: string[];
  /** A slot for each word: the word if it was right last time, else its first letter, a blank, or a word that is given. Empty when unaided. */
  slots: { text: string; right: boolean }[];
  tries: number;
  situations: { text: string; wrong: boolean }[];
  /** These two are null until the rebuilding is over. */
  recall: Recall | null;
  entry: BookEntry | null;
}

/** Who has got how far with one quotation. Each child is in one list. */
export type QuotationReport = { text: string; author: string | null } & Record<Mastery, string[]>;
