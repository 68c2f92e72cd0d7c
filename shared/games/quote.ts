import type { EarlyEnding, Skipper } from '../table.ts';

export type QuoteSeat = 0 | 1;
export type Roll = number | 'bankrupt' | 'lose-turn';

export const DIE_FACES: readonly Roll[] = [500, 600, 700, 800, 900, 1000, 'bankrupt', 'lose-turn'];
export const VOWEL_PRICE = 200;
export const ALPHABET: readonly string[] = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
export const VOWELS: readonly string[] = [...'AEIOU'];
export const HIDDEN = '_';

export const THEMES = ['kindness', 'courage', 'learning', 'honesty', 'effort', 'friendship'] as const;
export type Theme = (typeof THEMES)[number];

export type QuoteMove = { type: 'letter'; letter: string } | { type: 'solve'; text: string };

export type Ending = 'solved' | 'uncovered' | EarlyEnding;

export type QuoteEvent =
  | { type: 'started' }
  | { type: 'missed'; seat: QuoteSeat; letter: string }
  | { type: 'bought'; seat: QuoteSeat; letter: string; count: number; cost: number }
  /** `change` is what the roll did to the player's money: a gain, nothing, or all of it lost. */
  | { type: 'rolled'; seat: QuoteSeat; letter: string; count: number; roll: Roll; change: number }
  | { type: 'solved'; seat: QuoteSeat }
  | { type: 'wrong-solution'; seat: QuoteSeat }
  | { type: 'skipped'; seat: QuoteSeat; by: Skipper }
  | { type: 'hinted'; letter: string; count: number }
  | { type: 'ended' };

export interface QuotationCard {
  text: string;
  author: string | null;
  about: string | null;
  meaning: string | null;
  source: string | null;
}

export interface QuoteView {
  board: string;
  theme: Theme | null;
  /** Bankrupt only loses the turn. */
  gentleDie: boolean;
  money: [number, number];
  turn: QuoteSeat;
  /** Letters played that are on the board, and those that are not in the quotation. */
  revealed: string[];
  missed: string[];
  last: QuoteEvent;
  /** These three are null until the game is over. */
  result: { winner: QuoteSeat | null } | null;
  ending: Ending | null;
  quotation: QuotationCard | null;
}

export function otherSeat(seat: QuoteSeat): QuoteSeat {
  return seat === 0 ? 1 : 0;
}
