import type { Rules } from '../../../../shared/games/quote.ts';
import type { SayingLanguage } from '../../../../shared/languages.ts';
import type { Questions, TalkChoice, TalkStep } from '../../../../shared/talk.ts';
import type { Quotation } from '../../../games/game.ts';

export interface Show {
  kind: 'show';
  total: number;
  rules: Rules;
  /** The sayings that have been played to their end, and each team's money from each. */
  played: { table: string; id: string; text: string; language?: SayingLanguage; money: number[] }[];
  finished?: true;
  /** By child, for one version of the table. A solution is kept only as right or wrong. */
  votes: { version: number; cast: Record<string, string | boolean>; tooDear: string[] };
  /** By child, at this saying. */
  tries: Record<string, boolean[]>;
}

export interface Talk {
  kind: 'talk';
  quotation: Quotation;
  story?: string;
  questions?: Questions;
  step: TalkStep;
  choices: TalkChoice[];
  /** By child. */
  votes: Record<string, number>;
  /** For each choice. */
  hands: number[];
  /** The children who have been credited with meeting the saying. */
  met: string[];
}
