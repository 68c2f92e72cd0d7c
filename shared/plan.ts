import type { RoundKind } from './class.ts';
import type { Theme } from './games/quote.ts';
import type { Quotation } from './lists.ts';
import type { Level } from './table.ts';
import type { Questions } from './talk.ts';

// What a class is being taught. A plan is kept with whole quotations, and shown to its teacher with `Listed` ones.

export interface SuggestedRound {
  game: RoundKind;
  story?: string;
}

export interface Week<Saying = Quotation> {
  theme: Theme;
  sayings: Saying[];
  rounds: SuggestedRound[];
}

/** The ready unit's weeks. */
export const UNIT_THEMES: Theme[] = ['kindness', 'friendship', 'honesty', 'effort', 'courage', 'learning'];

export const GROUPS = ['taught', 'held-back'] as const;
export type Group = (typeof GROUPS)[number];

export interface Check {
  round: number;
  at: number;
  sayings: { quotation: Quotation; group: Group }[];
}

/** For each saying of a check: 1 for yes, 0 for no, and null if the child did not get to it. */
export interface CheckAnswers {
  round: number;
  met: (0 | 1 | null)[];
  wording: (0 | 1 | null)[];
  meaning: (0 | 1 | null)[];
}

/** Days are numbered as in `days.ts`. */
export interface Plan {
  /** `monday` begins its first week. */
  unit?: { level: Level; monday: number; weeks: Week[] };
  goal?: { sayings: Quotation[]; from: number; by: number };
  /** Two sets that were drawn at random, to be checked side by side. */
  study?: Record<Group, Quotation[]>;
  checks?: Check[];
  /** The teacher's own, for a talk. `saying` is an id. */
  questions?: { saying: string; questions: Questions }[];
}

export interface Listed extends Quotation {
  id: string;
  heldBack?: true;
}

export interface PlanView {
  today: string;
  /** `week` counts from 0, and is past the last once the unit is over. While `list` is set, that is played instead. */
  unit?: { level: Level; week: number; weeks: (Week<Listed> & { monday: string })[]; list?: string };
  goal?: { sayings: Listed[]; by: string };
  study?: Record<Group, Listed[]>;
  /** The date of each check that has been started. */
  checked: string[];
  /** The few that are being taught just now. */
  current: Listed[];
}

export type PlanCommand =
  /** Null leaves the unit. */
  | { type: 'unit'; level: Level | null }
  | { type: 'go-to-week'; week: number }
  | { type: 'change-week'; week: number; theme?: Theme; sayings?: string[]; rounds?: SuggestedRound[] }
  /** Null takes the goal away. */
  | { type: 'goal'; goal: { sayings: string[]; by: string } | null }
  /** Null goes back to the built-in or the general ones. */
  | { type: 'questions'; saying: string; questions: Questions | null }
  /** None releases them. */
  | { type: 'hold-back'; count: number };

export function isPlanCommand(command: { type: string }): command is PlanCommand {
  return ['unit', 'go-to-week', 'change-week', 'goal', 'questions', 'hold-back'].includes(command.type);
}
